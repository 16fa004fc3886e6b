// Parts of the page that replace one another.

/**
 * Each call of the result ends the part before, and gives the signal of the next.
 * `parent` ends whichever is current.
 */
export function succession(parent?: AbortSignal): () => AbortSignal {
  let current = new AbortController();
  parent?.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    current = new AbortController();
    return current.signal;
  };
}
