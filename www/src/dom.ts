// Building DOM. Text only ever goes in as text.

type Listeners = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void };
type Attributes = Listeners & Record<string, unknown>;
export type Child = Node | string | false | null | undefined;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function button(label: Child, onclick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setUsable(control: HTMLElement, isUsable: boolean): void {
  control.setAttribute("aria-disabled", String(!isUsable));
}

export function setPressed(control: HTMLElement, isPressed: boolean): void {
  control.setAttribute("aria-pressed", String(isPressed));
}

const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  rewind: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  forward: "M12 6l6 6-6 6M5 6l6 6-6 6",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h3",
  theme: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  close: "M6 6l12 12M18 6L6 18",
  L: "M19 12H5M11 6l-6 6 6 6",
  U: "M12 19V5M6 11l6-6 6 6",
  R: "M5 12h14M13 6l6 6-6 6",
  D: "M12 5v14M6 13l6 6 6-6",
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  const make = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, path] = [make("svg"), make("path")];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function iconButton(name: IconName, label: string, onclick: () => void): HTMLButtonElement {
  return button(icon(name), onclick, { class: "icon", "aria-label": label, title: label });
}

export function context2d(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings) {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

/**
 * Calls `handle` with the key's position on the keyboard, which Hangul input does not change.
 * If it returns true, the key goes no further.
 */
export function onKey(element: HTMLElement, handle: (code: string, event: KeyboardEvent) => boolean): void {
  element.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || !handle(event.code, event)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** Runs the action for a key, and says whether there was one. */
export function act(actions: Record<string, () => unknown>, code: string): boolean {
  actions[code]?.();
  return code in actions;
}
