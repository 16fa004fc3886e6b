import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { contextOf } from "../player/picture.ts";

export interface Size {
  width: number;
  height: number;
  /** The screen's own pixels to one of these. */
  ratio: number;
}

/** A canvas's size on the page. */
export function useSize(canvas: RefObject<HTMLCanvasElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0, ratio: 1 });
  useLayoutEffect(() => {
    const target = canvas.current as HTMLCanvasElement;
    const measure = () => setSize({ width: target.clientWidth, height: target.clientHeight, ratio: devicePixelRatio });
    const observer = new ResizeObserver(measure);
    const query = matchMedia(`(resolution: ${size.ratio}dppx)`);
    query.onchange = measure;
    observer.observe(target);
    return () => {
      observer.disconnect();
      query.onchange = null;
    };
  }, [canvas, size.ratio]);
  return size;
}

/** Its context, blank, in the page's pixels. */
export function clearedFor(canvas: HTMLCanvasElement, { width, height, ratio }: Size): CanvasRenderingContext2D {
  canvas.width = Math.round(width * ratio);
  canvas.height = Math.round(height * ratio);
  const context = contextOf(canvas);
  context.scale(ratio, ratio);
  return context;
}
