// The text that goes into a post. HTML is built as DOM and then written out, so a caption stays text.
import { cell_pixels, frame_of, play } from "../../engine/core.ts";
import { linkTo } from "../../state/options.ts";
import { figureOfPublished, type Published } from "./published.ts";

/** The frame's page shrinks the board if these fall short. */
const PIXELS_BELOW = { player: 84, puzzle: 110, bare: 12, steps: 42 };
const CAPTION_PIXELS = 26;
const STRIP_PIXELS = 680;

type Attributes = Record<string, string>;

export function element(tag: string, attributes: Attributes, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, text] of Object.entries(attributes)) made.setAttribute(name, text);
  made.append(...children);
  return made;
}

function settingsOf({ moves, options, lang }: Published): Attributes {
  const written = Object.entries({ ...options, moves: moves ?? undefined, lang });
  return Object.fromEntries(written.filter((entry): entry is [string, string] => entry[1] !== undefined));
}

export function attributesOf(published: Published): Attributes {
  return { board: published.board.replaceAll("\n", "/"), ...settingsOf(published) };
}

export function linkOf({ board, moves, options }: Published, more: Attributes = {}): string {
  return linkTo(board, moves, Number(options.step ?? 0), { ...options, ...more });
}

export function scriptTag(name: string, site: URL | null): string {
  return element("script", { src: site ? new URL(name, site).href : `/${name}`, defer: "" }).outerHTML;
}

export function fence(board: string, settings: Attributes): string {
  const lines = Object.entries(settings).map(([name, text]) => `${name}: ${text.replace(/\s/g, " ") || "true"}`);
  return ["```tilt", ...lines, board, "```"].join("\n");
}

export function markdownSnippet(published: Published): string {
  return fence(published.board, settingsOf(published));
}

/** Markdown leaves alone a block that starts with `<div>`. What is inside shows only where scripts are blocked. */
export function htmlBlock(tag: string, board: string, attributes: Attributes): HTMLElement {
  return element("div", {}, "\n", element(tag, attributes, element("pre", {}, board)), "\n");
}

function boardBlock(published: Published, site: URL | null): HTMLElement {
  return htmlBlock("tilt-board", published.board, {
    ...attributesOf(published),
    ...(site && { playground: site.href }),
  });
}

export function htmlSnippet(published: Published, site: URL | null): string {
  return `${scriptTag("tilt-board.js", site)}\n${boardBlock(published, site).outerHTML}`;
}

export function embedAddress(published: Published, site: URL): string {
  return `${new URL("embed.html", site)}#${linkOf(published, { lang: published.lang })}`;
}

function frameSize(published: Published): { width: number; height: number } {
  const { view = "player", size, caption } = published.options;
  const figure = { ...figureOfPublished(published), extras: { is_editing: "editable" in published.options } };
  const frame = frame_of(figure);
  const boardWidth = frame.width * cell_pixels(figure);
  const below = PIXELS_BELOW[view as keyof typeof PIXELS_BELOW];
  const captionHeight = caption ? CAPTION_PIXELS : 0;
  const heightAt = (width: number) => (width * frame.height) / frame.width + below;
  if (view !== "steps") {
    const width = Number(size ?? Math.max(boardWidth, 300));
    return { width: width + 12, height: heightAt(Number(size ?? boardWidth)) + captionHeight };
  }
  const width = Number(size ?? STRIP_PIXELS);
  const rows = Math.ceil(play(figure).steps.length / Math.max(1, Math.floor(width / (boardWidth + 10))));
  return { width: width + 12, height: rows * heightAt(boardWidth) + captionHeight };
}

export function iframe(src: string, title: string, { width, height }: { width: number; height: number }): string {
  const size = { width: String(Math.round(width)), height: String(Math.round(height)) };
  return element("iframe", { src, title, ...size, loading: "lazy", style: "border:0;max-width:100%" }).outerHTML;
}

export function iframeSnippet(published: Published, site: URL): string {
  return iframe(embedAddress(published, site), published.options.caption || "Tilt Lab", frameSize(published));
}

export function offlinePage(published: Published, site: URL | null, script: string): string {
  const head = element(
    "head",
    {},
    element("meta", { charset: "utf-8" }),
    element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    element("meta", { name: "color-scheme", content: "light dark" }),
    element("title", {}, published.options.caption || "Tilt Lab"),
  );
  const main = element("main", { style: "font-family:system-ui,sans-serif" }, boardBlock(published, site));
  const body = element("body", {}, main, element("script", {}, script));
  return `<!doctype html>\n${element("html", { lang: published.lang }, head, body).outerHTML}\n`;
}

export function markdownImage(alt: string, fileName: string): string {
  return `![${alt.replace(/[\\[\]*_`<>&~$]/g, "\\$&")}](${fileName})`;
}
