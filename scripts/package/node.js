// Node's entry point. It cannot fetch a file, so the module is loaded here and `init` has no work left.
import { readFileSync } from "node:fs";
import { initSync } from "./tiltlab.js";

initSync({ module: readFileSync(new URL("./tiltlab_bg.wasm", import.meta.url)) });

export * from "./index.js";
export { default } from "./index.js";
