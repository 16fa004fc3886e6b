// The HTML that goes into a post. It is built as DOM and then written out, so a caption stays text.
import { encode_link } from "../../engine/core.ts";
import type { PageProps } from "../../page/props.ts";
import { aspectOf } from "../../player/picture.ts";
import { boardOf, movesOf, stepOf } from "../../state/select.ts";

/** What the element takes beneath its board. */
const CONTROLS_HEIGHT = 270;

type Attributes = Record<string, string | number | boolean | URL | null>;

function element(tag: string, attributes: Attributes, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...children);
  return made;
}

function optionsOf({ page, lang }: PageProps): Attributes {
  const { caption, autoplay, loop, editable } = page.share;
  return { lang, caption, autoplay, loop, editable };
}

/** With the very moves that are on show, so that no reader waits for a search. */
export function linkOf({ state }: PageProps): string {
  return encode_link(boardOf(state), movesOf(state) || null, stepOf(state));
}

/** What is inside the element shows only where scripts are blocked. */
export function boardElement(props: PageProps, playground: URL | null): HTMLElement {
  const { state } = props;
  const board = boardOf(state);
  const attributes = { board: board.replaceAll("\n", "/"), moves: movesOf(state), step: stepOf(state) };
  return element("tilt-board", { ...attributes, ...optionsOf(props), playground }, element("pre", {}, board));
}

export function elementSnippet(props: PageProps, site: URL | null): string {
  const script = element("script", { src: site ? new URL("tilt-board.js", site) : "tilt-board.js", defer: true });
  return `${script.outerHTML}\n${boardElement(props, site).outerHTML}`;
}

export function embedAddress(props: PageProps, site: URL): string {
  const chosen = Object.entries(optionsOf(props)).filter(([, value]) => value);
  const settings = new URLSearchParams(chosen.map(([name, value]) => [name, value === true ? "1" : String(value)]));
  return `${new URL("embed.html", site)}#${linkOf(props)}&${settings}`;
}

export function iframeSnippet(props: PageProps, site: URL): string {
  const { caption, editable } = props.page.share;
  const aspect = aspectOf({ board: boardOf(props.state), theme: "light", is_editing: editable });
  const frame = element("iframe", {
    src: embedAddress(props, site),
    title: caption || "Tilt Lab",
    width: 460,
    height: Math.round(Math.min(400, 430 / aspect)) + CONTROLS_HEIGHT + (caption ? 50 : 0),
    loading: "lazy",
    style: "border:0;max-width:100%",
  });
  return frame.outerHTML;
}

export function offlinePage(props: PageProps, site: URL | null, script: string): string {
  const head = element(
    "head",
    {},
    element("meta", { charset: "utf-8" }),
    element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    element("meta", { name: "color-scheme", content: "light dark" }),
    element("title", {}, props.page.share.caption || "Tilt Lab"),
  );
  const body = element("body", {}, element("main", {}, boardElement(props, site)), element("script", {}, script));
  return `<!doctype html>\n${element("html", { lang: props.lang }, head, body).outerHTML}\n`;
}
