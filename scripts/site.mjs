// Bundles www/ into www/dist/.
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { OLDEST } from "./browsers.mjs";
import { say } from "./shell.mjs";
import { BUILDS } from "./wasm.mjs";

const TARGET = Object.entries(OLDEST).map(([browser, version]) => browser + version);

/** A framework may import the element on its server too, where there is nothing to define. */
const ONLY_IN_A_PAGE = { banner: { js: 'typeof document!="undefined"&&(()=>{' }, footer: { js: "})();" } };

/**
 * Puts the element's wasm and styles inside its script.
 * @type {import("esbuild").Plugin}
 */
const inlined = {
  name: "inlined",
  setup(bundle) {
    bundle.onResolve({ filter: /^packed-wasm$/ }, () => ({ path: resolve(BUILDS.element.folder, "tiltlab_bg.wasm") }));
    // Zopfli writes ordinary gzip, a twentieth smaller than zlib's best.
    bundle.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: await gzipAsync(readFileSync(path), { numiterations: 15 }),
      loader: "base64",
    }));
    bundle.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        target: TARGET,
        write: false,
      });
      return { contents: outputFiles[0]?.text ?? "", loader: "text" };
    });
  },
};

/** What the page shows until its wasm has come. */
async function drawOpeningBoard() {
  const { initSync, still_svg } = await import("../pkg/tiltlab.js");
  initSync({ module: readFileSync("pkg/tiltlab_bg.wasm") });
  const board = JSON.parse(readFileSync("www/src/page-state/opening.json", "utf8")).marble;
  for (const theme of /** @type {const} */ (["light", "dark"])) {
    writeFileSync(`www/dist/opening-${theme}.svg`, still_svg({ board, theme, coords: 0 }, 0));
  }
}

export async function buildSite() {
  say("Bundling the site");
  rmSync("www/dist", { recursive: true, force: true });
  cpSync("www/static", "www/dist", { recursive: true });
  copyFileSync(join(BUILDS.full.folder, "tiltlab_bg.wasm"), "www/dist/tiltlab_bg.wasm");
  copyFileSync(join(BUILDS.page.folder, "tiltlab_bg.wasm"), "www/dist/page.wasm");
  /** @type {import("esbuild").BuildOptions} */
  const shared = { bundle: true, minify: true, target: TARGET, outdir: "www/dist", logLevel: "warning" };
  // A blog may serve the element in any encoding, so only the page's own scripts hold raw UTF-8.
  /** @type {import("esbuild").BuildOptions} */
  const classic = { ...shared, format: "iife", define: { "import.meta.url": '""' } };
  await Promise.all([
    build({
      ...shared,
      entryPoints: { main: "www/src/page/main.tsx", style: "www/src/page/page.css", article: "www/src/article.css" },
      format: "esm",
      splitting: true,
      chunkNames: "parts/[name]-[hash]",
      charset: "utf8",
    }),
    build({ ...classic, entryPoints: { worker: "www/src/engine/worker.ts", embed: "www/src/element/embed.ts" } }),
    build({
      ...classic,
      entryPoints: ["www/src/element/tilt-board.tsx"],
      ...ONLY_IN_A_PAGE,
      conditions: ["element"],
      plugins: [inlined],
    }),
    drawOpeningBoard(),
  ]);
}
