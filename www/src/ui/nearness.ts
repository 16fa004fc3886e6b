// A figure far from the screen keeps its place and its words, but its canvases hold no pixels.
import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

/** While the page is printed, every figure must be painted, and at once. */
export type Nearness = "near" | "far" | "printing";

export const NearnessContext = createContext<Nearness>("near");

export function useIsFar(): boolean {
  return useContext(NearnessContext) === "far";
}

/** Gives the canvas's memory back now, and not when the garbage is next collected. */
export function emptyCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
  canvas.height = 0;
}

/** Empties the canvas while its figure is far. The caller paints it again when that ends. */
export function useNearness(canvas: RefObject<HTMLCanvasElement | null>): Nearness {
  const nearness = useContext(NearnessContext);
  useLayoutEffect(() => {
    if (nearness === "far") emptyCanvas(canvas.current as HTMLCanvasElement);
  }, [canvas, nearness]);
  return nearness;
}
