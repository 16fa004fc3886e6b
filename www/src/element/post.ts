// What a figure's script does once for the whole post.
import { convertFences } from "./fences.ts";
import { listenToTriggers, prepareTriggers } from "./triggers.ts";

/** Both scripts may be in a post, and a word must be followed once. */
const IS_LISTENING = Symbol.for("tiltlab.triggers");

export function whenParsed(act: () => void, signal?: AbortSignal): void {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", act, { signal });
  else act();
}

/** A post may include the script once for each figure. */
export function install(tag: string, definition: CustomElementConstructor): void {
  if (customElements.get(tag)) return;
  customElements.define(tag, definition);
  if (!(IS_LISTENING in document)) listenToTriggers();
  Reflect.set(document, IS_LISTENING, true);
  const prepare = () => {
    convertFences();
    prepareTriggers();
  };
  whenParsed(() => {
    prepare();
    // Many sites bring in their next post with no new page load.
    const bringsElements = ({ addedNodes }: MutationRecord) => [...addedNodes].some((node) => node instanceof Element);
    const observer = new MutationObserver((changes) => changes.some(bringsElements) && prepare());
    observer.observe(document, { childList: true, subtree: true });
  });
}
