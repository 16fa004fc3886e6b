// The element's wasm is inside its script, since a blog may forbid a request.
import packed from "packed-wasm";
import { init } from "./core.ts";

let loading: Promise<unknown> | undefined;

async function unpack(): Promise<unknown> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return init({ module_or_path: await new Response(stream).arrayBuffer() });
}

/** Every element shares the one module. */
export function loadEngine(): Promise<unknown> {
  loading ??= unpack();
  return loading;
}
