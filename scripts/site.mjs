// Bundles www/ into www/dist/.
import { copyFileSync, cpSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { say } from "./shell.mjs";
import { LEAN_FOLDER } from "./wasm.mjs";

/**
 * Swaps in the lean build, and puts its wasm inside the script.
 * @type {import("esbuild").Plugin}
 */
const lean = {
  name: "lean",
  setup(bundle) {
    bundle.onResolve({ filter: /pkg\/tiltlab\.js$/ }, () => ({ path: resolve(LEAN_FOLDER, "tiltlab.js") }));
    bundle.onResolve({ filter: /^packed-wasm$/ }, () => ({ path: resolve(LEAN_FOLDER, "tiltlab_bg.wasm") }));
    bundle.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: gzipSync(readFileSync(path), { level: 9 }),
      loader: "base64",
    }));
    bundle.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: outputFiles[0]?.text ?? "", loader: "text" };
    });
  },
};

export async function buildSite() {
  say("Bundling the site");
  rmSync("www/dist", { recursive: true, force: true });
  cpSync("www/static", "www/dist", { recursive: true });
  copyFileSync("pkg/tiltlab_bg.wasm", "www/dist/tiltlab_bg.wasm");
  /** @type {import("esbuild").BuildOptions} */
  const shared = { bundle: true, minify: true, target: "es2022", outdir: "www/dist", logLevel: "warning" };
  // A blog may serve the element in any encoding, so only the page's own scripts hold raw UTF-8.
  /** @type {import("esbuild").BuildOptions} */
  const classic = { ...shared, format: "iife", define: { "import.meta.url": '""' } };
  await Promise.all([
    build({
      ...shared,
      entryPoints: { main: "www/src/page/main.ts", style: "www/src/page/page.css", article: "www/src/article.css" },
      format: "esm",
      splitting: true,
      chunkNames: "parts/[name]-[hash]",
      charset: "utf8",
    }),
    build({ ...classic, entryPoints: { worker: "www/src/engine/worker.ts", embed: "www/src/element/embed.ts" } }),
    build({ ...classic, entryPoints: ["www/src/element/tilt-board.ts"], plugins: [lean] }),
  ]);
}
