// Draws an element's figure: its view, its placeholder or its error, with the caption, in the post's language and look.

import type { ComponentChildren } from "preact";
import type { Theme } from "../engine/core.ts";
import type { Description } from "../engine/description.ts";
import type { WrittenOptions } from "../engine/options.ts";
import { type Lang, pickLang } from "../ui/i18n.ts";
import { type Nearness, NearnessContext } from "../ui/nearness.ts";
import { drawNow, drawSoon } from "./drawing.ts";
import { boardText } from "./element-reading.ts";
import { type HostLook, watchLook } from "./host-look.ts";
import { Unplayable } from "./unplayable.tsx";
import { isWaiting } from "./waiting.ts";

export interface Setting {
  description: Description;
  lang: Lang;
  theme: Theme;
  /** From the post's custom properties. */
  colours: WrittenOptions;
}

export interface View {
  content: ComponentChildren;
  style?: Record<string, string>;
}

/** What the element has to show. */
interface Contents {
  /** Null while the element is not in a page. */
  status(): { description: Description | null; error: Error | null } | null;
  createView(setting: Setting): View | null;
  createPlaceholder(description: Description, lang: Lang): View;
}

export class FigureFrame {
  readonly #element: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #contents: Contents;
  readonly #drawing = { container: document.createElement("div"), createView: () => this.#createFigure() };
  #readLook: (() => HostLook) | null = null;
  #nearness: Nearness = "far";

  constructor(element: HTMLElement, root: ShadowRoot, contents: Contents) {
    this.#element = element;
    this.#root = root;
    this.#contents = contents;
    root.append(this.#drawing.container);
  }

  render(): void {
    if (this.#nearness === "far") drawSoon(this.#drawing);
    else this.renderNow();
  }

  renderNow(): void {
    drawNow(this.#drawing);
  }

  setNearness(nearness: Nearness): void {
    if (nearness === this.#nearness) return;
    this.#nearness = nearness;
    this.render();
    // That measured the canvases of a far figure. `print()` would not wait for the render that paints them.
    if (nearness === "printing") this.render();
  }

  #createFigure(): ComponentChildren {
    const status = this.#contents.status();
    if (!status) return null;
    const { description, error } = status;
    const element = this.#element;
    const options = description?.options;
    const lang = pickLang(options?.lang, element.closest("[lang]")?.getAttribute("lang"), ...navigator.languages);
    const caption = options ? options.caption : element.getAttribute("caption");
    const frame = ({ content, style }: View, theme: Theme, isBacked: boolean) => (
      <figure class="tilt" lang={lang} data-theme={theme} data-backed={isBacked} style={style}>
        <NearnessContext.Provider value={this.#nearness}>{content}</NearnessContext.Provider>
        {caption && <figcaption>{caption}</figcaption>}
      </figure>
    );
    if (description && isWaiting(element)) {
      // A placeholder looks the same in either theme.
      return frame(this.#contents.createPlaceholder(description, lang), "light", false);
    }
    this.#readLook ??= watchLook(element, this.#root, () => this.render());
    const { theme: around, colours } = this.#readLook();
    const theme = (options?.theme as Theme | undefined) ?? around;
    const isBacked = theme !== around;
    if (error) return frame(this.#createErrorView(error, lang), theme, isBacked);
    const view = description && this.#contents.createView({ description, lang, theme, colours });
    return view && frame(view, theme, isBacked);
  }

  #createErrorView(error: Error, lang: Lang): View {
    const firstLabel = this.#element.getAttribute("coords")?.trim() === "1" ? 1 : 0;
    return {
      content: <Unplayable error={error} text={boardText(this.#element)} lang={lang} firstLabel={firstLabel} />,
    };
  }
}
