import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Calls `measure` at once, and whenever the element's size or the screen's pixel ratio changes. */
export function useMeasured(
  element: RefObject<HTMLElement | null>,
  measure: (target: HTMLElement, ratio: number) => void,
): void {
  // The ratio changes with zoom, and when the window moves to another screen.
  const [ratio, setRatio] = useState(devicePixelRatio);
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const observer = new ResizeObserver(() => measure(target, ratio));
    const query = matchMedia(`(resolution: ${ratio}dppx)`);
    query.onchange = () => setRatio(devicePixelRatio);
    observer.observe(target);
    measure(target, ratio);
    return () => {
      observer.disconnect();
      query.onchange = null;
    };
  }, [element, ratio]);
}

/** An element's width in the screen's own pixels. */
export function usePixelWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useMeasured(element, (target, ratio) => setWidth(Math.round(target.clientWidth * ratio)));
  return width;
}
