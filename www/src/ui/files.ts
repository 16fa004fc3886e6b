// Drawings and files that a person brings or takes away.
import { DownloadError } from "../engine/download.ts";
import { browserError } from "./failure-words.ts";

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(browserError("picture_too_large"))));
    // Chromium encodes in the idle time after a frame. On a page that paints nothing, it would first wait a second.
    requestAnimationFrame(() => {});
  });
}

export function saveFile(name: string, blob: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const scripts = new Map<string, Promise<unknown>>();

/** Loads one of the site's own scripts, once. After a failure, the next call tries again. */
export function loadScript(src: string): Promise<unknown> {
  const loading = scripts.get(src) ?? addScript(src);
  scripts.set(src, loading);
  return loading;
}

function addScript(src: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src });
    script.addEventListener("load", resolve);
    script.addEventListener("error", () => {
      script.remove();
      scripts.delete(src);
      reject(new DownloadError(src));
    });
    document.head.append(script);
  });
}
