// Figures to and from text: an element's attributes, and links. Rust does the reading and the writing.
import { type Description as RustDescription, read_element, read_link, type TiltError, write_link } from "#wasm";
import { withinLimit } from "./errors.ts";
import type { WrittenOptions } from "./options.ts";

export interface Description extends Omit<RustDescription, "options"> {
  options: WrittenOptions;
}

export function fromRust(description: RustDescription): Description {
  return { ...description, options: Object.fromEntries(description.options) };
}

/** Throws if the figure cannot be shown. */
export function readElement(text: string, link: string | null, attributes: [string, string][]): Description {
  return fromRust(read_element(withinLimit(text), link, attributes));
}

export interface OpenedLink {
  title: string;
  figures: [Description, ...Description[]];
  /** The option that was left out, if one was bad. */
  badOption: TiltError | null;
}

/** Throws if the link is damaged. */
export function readLink(fragment: string): OpenedLink {
  const { list, bad_option: badOption } = read_link(fragment);
  return { title: list.title, figures: list.figures.map(fromRust) as OpenedLink["figures"], badOption };
}

/** Named figures, in order. */
export interface FigureList {
  readonly title: string;
  readonly figures: readonly Description[];
}

export interface ReadText extends FigureList {
  readonly figures: readonly [Description, ...Description[]];
  /** The first and last line of each figure, from 0. */
  readonly lines: readonly (readonly [number, number])[];
  readonly isPost: boolean;
}

/** A board, with as much else as there is to say. */
export type Described = Pick<Description, "board"> & Partial<Description>;

export function toRust({ options = {}, ...figure }: Described): RustDescription {
  const given = Object.entries(options).filter(([name, text]) => name !== "step" && text !== undefined);
  return { name: "", moves: null, step: 0, search: null, destination: null, ...figure, options: given };
}

/** Returns what follows the `#` of an address. */
export function writeLink(figure: Described): string {
  return write_link({ title: "", figures: [toRust(figure)] });
}

export function writeListLink({ title, figures }: FigureList): string {
  return write_link({ title, figures: figures.map(toRust) });
}
