import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** An element's width in the screen's own pixels. */
export function usePixelWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  // The ratio changes with zoom, and when the window moves to another screen.
  const [ratio, setRatio] = useState(devicePixelRatio);
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const measure = () => setWidth(Math.round(target.clientWidth * ratio));
    const observer = new ResizeObserver(measure);
    const query = matchMedia(`(resolution: ${ratio}dppx)`);
    query.onchange = () => setRatio(devicePixelRatio);
    observer.observe(target);
    measure();
    return () => {
      observer.disconnect();
      query.onchange = null;
    };
  }, [element, ratio]);
  return width;
}
