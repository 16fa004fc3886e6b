// For bundlers' development servers. Vite's moves a package's scripts away from its wasm file, so
// here the wasm is inside a script. A production build takes index.js, and the file.
import start from "./index.js";
import inline from "./inline-wasm.js";

export * from "./index.js";

export default function init(options) {
  return start(options ?? { module_or_path: Uint8Array.from(atob(inline), (byte) => byte.charCodeAt(0)) });
}
