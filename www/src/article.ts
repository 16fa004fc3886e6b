// The Guide keeps to the theme that was chosen in the playground.
import { guarded } from "./page-state/storage.ts";

document.documentElement.dataset.theme = guarded(() => localStorage).read("theme") ?? "";
