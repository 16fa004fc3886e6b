// Markdown's fences, and inline code that starts with `tilt:`, become figures.
// The host may still be using its nodes, so each is only hidden, and its figure stands just before it.
import { split_fence } from "../engine/core.ts";
import { loadEngine } from "../engine/inline.ts";
import { type CodeBlock, findCodeBlocks, isFigureBlock } from "./code-blocks.ts";

import { UNKNOWN_OPTION } from "./element-reading.ts";
import { neighbour, textWithLineBreaks } from "./host-text.ts";
import { ADDED, isHydrated, retrySoon } from "./hydration.ts";
import { TiltBoard } from "./tilt-board.tsx";
import { TiltSearch } from "./tilt-search.tsx";

const INLINE_FIGURE = /^tilt:\s+([#.ORB].*)$/;

/** Where a figure is written in the post. */
interface Source extends CodeBlock {
  text: string;
  isInline: boolean;
}

interface ShownSource extends Source {
  figure: HTMLElement;
}

/** By the element that holds the text. */
let shownSources = new Map<HTMLElement, ShownSource>();
/** Each with the `display` that it had. */
const hiddenRoots = new Map<HTMLElement, string>();

function findSources(): Source[] {
  const blocks = findCodeBlocks().filter(isFigureBlock);
  const sources = blocks.map((block) => ({ ...block, text: textWithLineBreaks(block.code), isInline: false }));
  for (const code of document.querySelectorAll<HTMLElement>("code:not(pre code)")) {
    const [, rows] = code.textContent?.match(INLINE_FIGURE) ?? [];
    if (rows) sources.push({ root: code, code, text: `view: bare\n${rows.replaceAll("|", "\n")}`, isInline: true });
  }
  return sources.filter(({ code }) => !code.isContentEditable);
}

/** Only the names that the element knows become attributes, so that a fence cannot set `onclick`. */
function createFigure(text: string): HTMLElement {
  const { board, options } = split_fence(text);
  const isSearch = options.some(([name, value]) => name === "view" && value === "search");
  const known = ["id", ...(isSearch ? TiltSearch : TiltBoard).observedAttributes];
  const figure = document.createElement(isSearch ? "tilt-search" : "tilt-board");
  for (const [name, value] of options) {
    if (known.includes(name)) figure.setAttribute(name, value);
    else figure.setAttribute(UNKNOWN_OPTION, name);
  }
  figure.setAttribute(ADDED, "");
  figure.append(board);
  return figure;
}

/** A figure whose text is unchanged keeps what the reader has done with it. */
function withFigure(source: Source): ShownSource {
  const before = shownSources.get(source.code);
  return { ...source, figure: before?.text === source.text ? before.figure : createFigure(source.text) };
}

function hideOnly(roots: HTMLElement[]): void {
  for (const [root, display] of hiddenRoots) {
    if (roots.includes(root)) continue;
    root.style.display = display;
    hiddenRoots.delete(root);
  }
  for (const root of roots) {
    if (!hiddenRoots.has(root)) hiddenRoots.set(root, root.style.display);
    root.style.setProperty("display", "none", "important");
  }
}

type Group = [ShownSource, ...ShownSource[]];

/** Bare fences that follow each other make one group, which stands side by side. */
function groupSources(sources: ShownSource[]): Group[] {
  const isBareFence = ({ figure, isInline }: ShownSource) => !isInline && figure.matches("[view=bare]");
  const groups: Group[] = [];
  for (const source of sources) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    const before = neighbour(source.root, "previousSibling", (element) => element.hasAttribute(ADDED));
    if (last?.root === before && isBareFence(last) && isBareFence(source)) group?.push(source);
    else groups.push([source]);
  }
  return groups;
}

/** The row that holds just these figures, which is made if there is none. */
function rowWith(figures: HTMLElement[]): HTMLElement {
  const current = figures[0]?.closest<HTMLElement>(".tilt-row");
  const holdsAll = figures.every((figure, index) => current?.children[index] === figure);
  if (holdsAll && current?.childElementCount === figures.length) return current;
  const row = document.createElement("div");
  row.className = "tilt-row";
  row.style.textAlign = "center";
  row.setAttribute(ADDED, "");
  row.append(...figures);
  return row;
}

function showOnly(sources: ShownSource[]): void {
  shownSources = new Map(sources.map((source) => [source.code, source]));
  hideOnly(sources.map(({ root }) => root));
  const wanted = new Set<Element>(sources.map(({ figure }) => figure));
  for (const group of groupSources(sources)) {
    const [{ root, figure }] = group;
    const added = group.length > 1 ? rowWith(group.map((source) => source.figure)) : figure;
    if (added.nextElementSibling !== root) root.before(added);
    wanted.add(added);
  }
  for (const added of document.querySelectorAll(`[${ADDED}]`)) {
    if (!wanted.has(added)) added.remove();
  }
}

/** Makes the figures match the post as it is now. Where wasm cannot run, each fence stays the readable block that it is. */
export async function updateFigures(): Promise<void> {
  let sources = findSources();
  try {
    const loading = sources.length > 0 && loadEngine();
    if (loading) {
      await loading;
      sources = findSources();
    }
  } catch {
    return;
  }
  const ready = sources.filter(({ root, code }) => shownSources.has(code) || isHydrated(root));
  if (ready.length < sources.length) retrySoon(updateFigures);
  showOnly(ready.map(withFigure));
}
