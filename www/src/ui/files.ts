// Drawings and files that a person takes away.
import type { Theme } from "../engine/core.ts";

/** For what is drawn around a board. These follow player.css. */
export const INKS: Record<Theme, Record<"paper" | "line" | "ink" | "muted" | "accent" | "warm", string>> = {
  light: { paper: "#fffdf9", line: "#b4ada0", ink: "#26231f", muted: "#666055", accent: "#0a7565", warm: "#b96a00" },
  dark: { paper: "#16171a", line: "#5d5f68", ink: "#ece9e3", muted: "#aaa69e", accent: "#45d0b5", warm: "#f5b041" },
};

export function font(pixels: number, weight = 400): string {
  return `${weight} ${pixels}px ${getComputedStyle(document.body).fontFamily}`;
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture is too large for this browser"))));
  });
}

export function saveFile(name: string, blob: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Loads one of the site's own scripts, once. */
export function loadScript(src: string): void {
  if (document.querySelector(`script[src="${src}"]`)) return;
  document.head.append(Object.assign(document.createElement("script"), { src }));
}
