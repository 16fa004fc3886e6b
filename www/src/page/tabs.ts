// The panels. All but the first load when they are asked for.

import { act, button, fill, h, onKey } from "../dom.ts";
import type { App, Panel } from "../kit/app.ts";
import { succession } from "../kit/succession.ts";
import { answerPanel } from "./answer.ts";
import { words } from "./words.ts";

const PANELS = {
  answer: async () => ({ panel: answerPanel }),
  examples: () => import("../examples/panel.ts"),
  edit: () => import("../editor/panel.ts"),
  search: () => import("../explorer/panel.ts"),
  debug: () => import("../debug/panel.ts"),
  generate: () => import("../generator/panel.ts"),
  share: () => import("../share/panel.ts"),
} satisfies Record<string, () => Promise<{ panel: Panel }>>;

type Name = keyof typeof PANELS;
const NAMES = Object.keys(PANELS) as Name[];

export function tabs(app: App, signal: AbortSignal): { element: HTMLElement; current(): string } {
  const say = words[app.lang];
  const content = h("div", { id: "panel", role: "tabpanel" });
  const tab = (name: Name) =>
    button(say.tabs[name], () => name === current || open(name), {
      role: "tab",
      id: `tab-${name}`,
      "aria-controls": "panel",
    });
  const buttons = NAMES.map(tab);
  let current = NAMES.find((name) => name === app.extras.get("view")) ?? "answer";
  const nextPanel = succession(signal);

  async function open(name: Name, extras = new URLSearchParams()): Promise<void> {
    const closing = nextPanel();
    current = name;
    for (const control of buttons) {
      control.setAttribute("aria-selected", String(control.id === `tab-${name}`));
      control.tabIndex = control.id === `tab-${name}` ? 0 : -1;
    }
    content.setAttribute("aria-labelledby", `tab-${name}`);
    const loaded = await PANELS[name]().catch(() => null);
    if (closing.aborted) return;
    document.body.dataset.view = name;
    fill(content, loaded?.panel({ ...app, extras }, closing) ?? h("p", { class: "error" }, say.notLoaded));
  }

  const list = h("div", { role: "tablist", "aria-label": say.tools }, ...buttons);
  const go = (index: number) => {
    const control = buttons.at(index % buttons.length);
    control?.focus();
    control?.click();
  };
  onKey(list, (code) => {
    const at = NAMES.indexOf(current);
    return act(
      { ArrowLeft: () => go(at - 1), ArrowRight: () => go(at + 1), Home: () => go(0), End: () => go(-1) },
      code,
    );
  });
  void open(current, app.extras);
  return { element: h("div", { class: "panels" }, list, content), current: () => current };
}
