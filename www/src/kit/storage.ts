// What the browser keeps between visits. `docs/playground.md` lists the keys.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`tiltlab.${key}`);
  } catch {
    // A sandboxed frame has no storage.
    return null;
  }
}

/** Returns whether it was kept. */
export function keep(key: string, value: string): boolean {
  try {
    localStorage.setItem(`tiltlab.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
