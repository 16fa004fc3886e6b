// The first screen's line on what the site is for, with the way to each of its uses.
import { Button } from "../../ui/controls.tsx";
import type { Lang } from "../../ui/i18n.ts";
import type { PageActions } from "./store.ts";
import { words } from "./words.ts";

const USES = ["code", "share", "design", "search"] as const;

export type Use = (typeof USES)[number];

export function openUse(actions: PageActions, use: Use): void {
  actions.showScreen(use === "design" ? "board" : use);
  if (use === "design") actions.setMode("edit");
}

export function Uses({ lang, onChoose }: { lang: Lang; onChoose(use: Use): void }) {
  const say = words[lang];
  return (
    <div class="uses">
      <p class="purpose">{say.purpose}</p>
      <div class="use-links">
        {USES.map((use) => (
          <Button key={use} class="quiet" onPress={() => onChoose(use)}>
            {say.uses[use]}
          </Button>
        ))}
      </div>
    </div>
  );
}
