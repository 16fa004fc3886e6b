// Reads a figure from an element's text and attributes.
import { type Description, readElement } from "../engine/description.ts";
import { textWithLineBreaks } from "./host-text.ts";

/** A fence names in this attribute an option that its element does not have, so that the element can say so. */
export const UNKNOWN_OPTION = "data-unknown-option";

export interface ElementOptions {
  /** The attributes that are options. */
  optionNames: readonly string[];
  /** Options that always hold, whatever the attributes say. */
  fixedOptions: [string, string][];
}

export function boardText(element: HTMLElement): string {
  return element.getAttribute("board") ?? textWithLineBreaks(element);
}

/** Throws if the board or an option is bad. */
export function readFigure(element: HTMLElement, { optionNames, fixedOptions }: ElementOptions): Description {
  const given = optionNames.filter((name) => element.hasAttribute(name));
  const options = given.map((name): [string, string] => [name, element.getAttribute(name) ?? ""]);
  const unknown = element.getAttribute(UNKNOWN_OPTION);
  if (unknown) options.push([unknown, ""]);
  return readElement(boardText(element), element.getAttribute("link"), [...options, ...fixedOptions]);
}
