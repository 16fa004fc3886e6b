// The element's wasm is inside its script, since a blog may forbid a request.
import lzma from "js-lzma";
import { init, initSync } from "./core.ts";

/** The build puts it at the head of the script. */
declare const PACKED_WASM: string;

let loading: Promise<unknown> | undefined;
let isLoaded = false;

/** LZMA is a tenth smaller than gzip, and needs no waiting. */
function unpack(): Uint8Array<ArrayBuffer> {
  const text = atob(PACKED_WASM);
  const bytes: number[] = [];
  let read = 0;
  lzma.decompressFile({ readByte: () => text.charCodeAt(read++) }, { writeByte: (byte) => bytes.push(byte) });
  return Uint8Array.from(bytes);
}

/**
 * Every element shares the one module. It is ready at once, so that a figure has its height before the
 * page is next painted. Only where that is refused, as Chrome does before 115, is there a promise to wait for.
 */
export function loadEngine(): Promise<unknown> | undefined {
  if (isLoaded || loading) return loading;
  const bytes = unpack();
  try {
    initSync({ module: bytes });
    isLoaded = true;
  } catch {
    loading = init({ module_or_path: bytes });
  }
  return loading;
}
