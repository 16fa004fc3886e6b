// Boards that each show one idea.
import { h } from "../dom.ts";
import type { Panel } from "../kit/app.ts";
import { boardCard, section } from "../kit/widgets.ts";
import examples from "./examples.json";

const words = { en: { marble: "Marbles", maze: "Mazes" }, ko: { marble: "구슬", maze: "미로" } };

export const panel: Panel = (app, signal) => {
  const groups = (["marble", "maze"] as const).map((kind) => {
    const cards = examples[kind].map((example) => {
      const [title, idea] = example[app.lang];
      return boardCard(app, example.board.replaceAll("/", "\n"), signal, h("strong", {}, title), idea);
    });
    return section(words[app.lang][kind], h("div", { class: "cards" }, ...cards));
  });
  return h("div", { class: "sections" }, ...groups);
};
