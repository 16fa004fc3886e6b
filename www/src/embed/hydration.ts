// React and Vue take over a page's HTML after it has loaded, and break if it has been changed by then.
// Neither says when it is done, so this reads the marks that they leave on the nodes.

const APP_ROOTS = "#__docusaurus, #__next, #___gatsby, #__nuxt, #root, [data-server-rendered], astro-island[ssr]";
/** The comments with which React and Vue, on a server, open a part of the page. */
const SERVER_COMMENTS = ["$", "["];
const POLL_MS = 30;
/** An app that has not started this long after the page loaded is taken to have none. */
const PATIENCE_MS = 3000;

/** Marks what this script adds to the post. A host's copy of the page, such as Turbo's, has the mark too. */
export const ADDED = "data-tilt-added";

let hasGivenUp = false;
let waitedMs = 0;
const waiting = new Set<() => void>();

function selfAndAncestors(element: Element): Element[] {
  return element.parentElement ? [element, ...selfAndAncestors(element.parentElement)] : [element];
}

function isServerRendered(element: Element): boolean {
  if (element.matches(APP_ROOTS)) return true;
  // Each figure asks this of the post's whole body, so its nodes are not copied.
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === Node.COMMENT_NODE && SERVER_COMMENTS.includes(node.nodeValue as string)) return true;
  }
  return false;
}

/** React's record of a node. */
interface Fiber {
  return: Fiber | null;
  flags: number;
  memoizedProps: { dangerouslySetInnerHTML?: unknown } | null;
}

/** The flag on the top of a tree that React has begun to hydrate, and may yet begin again. */
const HYDRATING = 4096;

/** The key ends in letters that differ on each load. */
function findFiber(element: Element): Fiber | undefined {
  return Object.entries(element).find(([key]) => key.startsWith("__reactFiber$"))?.[1];
}

function isCommitted(fiber: Fiber | null): boolean {
  return !fiber || ((fiber.flags & HYDRATING) === 0 && isCommitted(fiber.return));
}

/** React takes each node in turn, but never those inside HTML that it was given as text. */
function isTakenByReact(path: Element[]): boolean {
  const [own, ...around] = path.map(findFiber);
  const fiber = own ?? around.find((outer) => outer?.memoizedProps?.dangerouslySetInnerHTML);
  return fiber !== undefined && isCommitted(fiber);
}

/** Whether the element, and the place just before it, may be changed. On a static page that is always so. */
export function isHydrated(element: Element): boolean {
  if (hasGivenUp || element.hasAttribute(ADDED)) return true;
  const path = selfAndAncestors(element);
  const isTakenByVue = path.some((around) => "__vue_app__" in around || "__vue__" in around);
  return isTakenByVue || isTakenByReact(path) || !path.some(isServerRendered);
}

/** Calls `retry` in a moment, once however often it is asked. Hydration changes no node, so it cannot be observed. */
export function retrySoon(retry: () => void): void {
  if (waiting.size === 0) setTimeout(runRetries, POLL_MS);
  waiting.add(retry);
}

function runRetries(): void {
  if (document.readyState === "complete") waitedMs += POLL_MS;
  hasGivenUp = waitedMs >= PATIENCE_MS;
  const retries = [...waiting];
  waiting.clear();
  for (const retry of retries) retry();
}
