// Figures as the text that goes into a post. These need the full build, so `loadTools` must have finished.
import {
  code_in_post,
  post_with_figures,
  post_with_pictures,
  write_attributes,
  write_fence,
  write_markdown,
} from "../../../pkg/tiltlab.js";
import { type Described, type FigureList, toRust } from "./description.ts";

export function writeFence(figure: Described): string {
  return write_fence(toRust(figure));
}

export function writeMarkdown({ title, figures }: FigureList): string {
  return write_markdown({ title, figures: figures.map(toRust) });
}

export function writeAttributes(figure: Described): Record<string, string> {
  return Object.fromEntries(write_attributes(toRust(figure)));
}

/** Only the figures that have changed are written again. */
export function postWithFigures(post: string, { title, figures }: FigureList): string {
  return post_with_figures(post, { title, figures: figures.map(toRust) });
}

/** `images` has a Markdown image for each figure. */
export function postWithPictures(post: string, images: string[]): string {
  return post_with_pictures(post, images);
}

/** The code block that follows the post's figure at that place, if any does. */
export function codeInPost(post: string, place: number): { language: string; text: string } | null {
  const [language = "", text] = code_in_post(post, place);
  return text === undefined ? null : { language, text };
}
