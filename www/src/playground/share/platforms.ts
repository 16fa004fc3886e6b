// Where a figure may be posted, and the form that works in each place.
import type { Described } from "../../engine/description.ts";

export const PICTURE_FORMS = ["svg", "moving", "png", "gif"] as const;
export const FORMS = ["markdown", "html", "iframe", "file", ...PICTURE_FORMS, "link", "embed", "input"] as const;
export const PLATFORMS = ["blog", "tistory", "velog", "github", "devto", "notion", "slides", "chat", "page"] as const;

export type PictureForm = (typeof PICTURE_FORMS)[number];
export type Form = (typeof FORMS)[number];
export type Platform = (typeof PLATFORMS)[number];

/** A platform that is not here takes only pictures. Tistory's HTML brings its script, as phones skip the skin. */
const TEXT_FORMS: Partial<Record<Platform, Form>> = {
  blog: "markdown",
  tistory: "html",
  page: "html",
  notion: "embed",
  chat: "link",
};

export function takesScripts(platform: Platform): boolean {
  return TEXT_FORMS[platform] === "markdown" || TEXT_FORMS[platform] === "html";
}

/** Elsewhere an upload gets an address of the platform's own, so Markdown that names the file would be of no use. */
export function keepsFileNames(platform: Platform): boolean {
  return platform === "blog" || platform === "github";
}

export function isPictureForm(form: Form): form is PictureForm {
  return PICTURE_FORMS.some((name) => name === form);
}

/** A figure with no moves is solved, so only an empty sequence has nothing to play. */
function canMove({ options = {}, moves, search }: Described): boolean {
  return !search && options.view !== "steps" && options.view !== "puzzle" && moves !== "";
}

export function possibleForms(figure: Described): Form[] {
  const movingForms: Form[] = ["moving", "gif"];
  const svgForms: Form[] = ["svg", "moving"];
  if (figure.search) return FORMS.filter((form) => !svgForms.includes(form));
  return FORMS.filter((form) => canMove(figure) || !movingForms.includes(form));
}

/** Only GitHub is sure to take SVG. dev.to and Medium refuse it. */
export function stillForm(platform: Platform, figure: Described): PictureForm {
  return platform === "github" && !figure.search ? "svg" : "png";
}

/** The picture moves if the live figure is one that readers play. */
export function pictureForm(platform: Platform, figure: Described): PictureForm {
  const { options = {} } = figure;
  const isPlayed = canMove(figure) && (options.view !== "bare" || "autoplay" in options);
  if (!isPlayed || platform === "slides") return stillForm(platform, figure);
  return platform === "github" ? "moving" : "gif";
}

export function usualForm(platform: Platform, figure: Described): Form {
  return TEXT_FORMS[platform] ?? pictureForm(platform, figure);
}
