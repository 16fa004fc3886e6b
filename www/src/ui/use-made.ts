import { useEffect, useState } from "preact/hooks";
import type { Awaited } from "../page-state/page.ts";

/**
 * Something that takes a while to make. `key` stands for all that it is made from: the result for
 * any other key is never returned, and its making is aborted.
 */
export function useMade<Value>(key: string, make: (signal: AbortSignal) => Promise<Value>): Awaited<Value> {
  const [made, setMade] = useState<{ key: string; result: Awaited<Value> } | null>(null);
  // The key stands for what `make` uses.
  useEffect(() => {
    const making = new AbortController();
    const settle = (result: Awaited<Value>) => making.signal.aborted || setMade({ key, result });
    make(making.signal).then(
      (value) => settle({ status: "done", value }),
      (error) => settle({ status: "failed", error }),
    );
    return () => {
      making.abort();
      setMade(null);
    };
  }, [key]);
  return made?.key === key ? made.result : { status: "running" };
}
