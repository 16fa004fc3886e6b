// The HTML that goes into a post. It is built as DOM and then written out, so a caption stays text.
import { h } from "../dom.ts";
import { fragmentOf } from "../kit/address.ts";
import type { App } from "../kit/app.ts";

export interface Dress {
  caption: string;
  autoplay: boolean;
  loop: boolean;
  editable: boolean;
}

/** What is inside the element shows only where scripts are blocked. */
export function boardElement({ playback, lang }: App, dress: Dress, playground: URL | null): HTMLElement {
  const { sheet, moves, timeline } = playback;
  const attributes = {
    board: sheet.board.replaceAll("\n", "/"),
    moves: moves || null,
    step: timeline.step || null,
    lang,
  };
  const element = h("tilt-board", { ...attributes, ...dress, caption: dress.caption || null, playground });
  element.append(h("pre", {}, sheet.board));
  return element;
}

export function elementSnippet(app: App, dress: Dress, site: URL | null): string {
  const script = h("script", { src: site ? new URL("tilt-board.js", site) : "tilt-board.js", defer: true });
  return `${script.outerHTML}\n${boardElement(app, dress, site).outerHTML}`;
}

export function embedAddress({ playback, lang }: App, dress: Dress, site: URL): string {
  const chosen = Object.entries({ lang, ...dress }).filter(([, value]) => value);
  const settings = new URLSearchParams(chosen.map(([name, value]) => [name, value === true ? "1" : String(value)]));
  return `${new URL("embed.html", site)}#${fragmentOf(playback)}&${settings}`;
}

export function iframeSnippet(app: App, dress: Dress, site: URL): string {
  const controlsHeight = 270 + (app.playback.moves.length > 7 ? 50 : 0) + (dress.caption ? 50 : 0);
  const height = Math.round(Math.min(400, 430 / app.playback.sheet.aspect)) + controlsHeight;
  const frame = h("iframe", {
    src: embedAddress(app, dress, site),
    title: dress.caption || "Tilt Lab",
    width: 460,
    height,
  });
  frame.loading = "lazy";
  frame.style.cssText = "border:0;max-width:100%";
  return frame.outerHTML;
}

export function offlinePage(app: App, dress: Dress, site: URL | null, script: string): string {
  const head = [
    h("meta", { charset: "utf-8" }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("meta", { name: "color-scheme", content: "light dark" }),
    h("title", {}, dress.caption || "Tilt Lab"),
  ];
  const body = [h("main", {}, boardElement(app, dress, site)), h("script", {}, script)];
  return `<!doctype html>\n${h("html", { lang: app.lang }, h("head", {}, ...head), h("body", {}, ...body)).outerHTML}\n`;
}
