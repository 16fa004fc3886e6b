// Bundles www/ into www/dist/.
import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { BROWSER_TARGETS, bundle } from "./bundle.mjs";
import { colouredHtml, colouredSolutions, markedPython } from "./colouring.mjs";
import { CLASSIC, OPENING_BOARD, PAGE, SANDBOX_PAGE, STANDALONE, STYLES } from "./entries.mjs";
import { firstLoadInOnePiece } from "./first-load.mjs";
import { NOTICE } from "./notice.mjs";
import { packedWasm, requireNothingLeftOut } from "./standalone-wasm.mjs";
import { WASM_FOLDERS } from "./wasm.mjs";

const FULL_WASM = join(WASM_FOLDERS.full, "tiltlab_bg.wasm");
const SMALL_WASM = join(WASM_FOLDERS.small, "tiltlab_bg.wasm");

/**
 * These keep esbuild's ASCII output, since a blog may serve a script in any encoding.
 * @type {import("esbuild").BuildOptions}
 */
const AS_CLASSIC_SCRIPT = { format: "iife", define: { "import.meta.url": '""' } };

/**
 * The styles of an element, or of the puzzle page, are text inside its script.
 * @type {import("esbuild").Plugin}
 */
const stylesAsText = {
  name: "styles as text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { entryPoints: [path], bundle: true, minify: true, target: BROWSER_TARGETS, write: false };
      return { contents: (await build(options)).outputFiles?.[0]?.text ?? "", loader: "text" };
    });
  },
};

/**
 * The scripts that need no other file. Returns the paths of what went into them.
 * @param {{ isDev: boolean }} mode
 */
async function bundleStandalone(mode) {
  const packed = await packedWasm(mode);
  const inputs = await bundle(mode, {
    ...AS_CLASSIC_SCRIPT,
    entryPoints: STANDALONE,
    // A framework may import the script on its server too, where there is no element to define.
    banner: { js: `${NOTICE}\ntypeof document!="undefined"&&(()=>{const PACKED_WASM="${packed}";` },
    footer: { js: "})();" },
    plugins: [stylesAsText, colouredSolutions],
    alias: mode.isDev ? { "js-lzma": "./scripts/no-lzma.mjs" } : {},
  });
  requireNothingLeftOut(inputs);
  copyFileSync("www/dist/tilt-board.js", "www/dist/tilt-search.js");
  return inputs;
}

/** @typedef {typeof import("../pkg/tiltlab.js")} Core */

async function loadCore() {
  // The query makes Node load the module afresh, since `npm run dev` may have rebuilt it.
  /** @type {Core} */
  const core = await import(`../pkg/tiltlab.js?${Date.now()}`);
  core.initSync({ module: readFileSync(FULL_WASM) });
  return core;
}

/**
 * Each piece of code in the catalogue of mistakes, with its coloured form, as JSON.
 * @param {Core} core
 */
function colourExamples({ mistake_catalogue }) {
  const examples = mistake_catalogue().flatMap(({ wrong_code, right_code }) => [wrong_code, right_code]);
  return JSON.stringify(Object.fromEntries(examples.map((code) => [code, markedPython(code)])));
}

/**
 * What the page shows until its wasm has come.
 * @param {Core} core
 */
function drawOpeningBoard({ draw_svg }) {
  const board = JSON.parse(readFileSync(OPENING_BOARD, "utf8")).marble;
  for (const theme of /** @type {const} */ (["light", "dark"])) {
    writeFileSync(`www/dist/opening-${theme}.svg`, draw_svg(board, { theme, coords: 0, route: "none" }));
  }
}

/** The Guide's finished solutions are the very files that the tests run. */
function fillInListings() {
  /** @type {(match: string, name: string) => string} */
  const asHtml = (_, name) => colouredHtml(join("www", name));
  for (const path of ["www/dist/article.en.html", "www/dist/article.ko.html"]) {
    writeFileSync(path, readFileSync(path, "utf8").replace(/<!-- listing (\S+) -->/g, asHtml));
  }
}

/**
 * Writes all of the site but its runtimes. Returns the paths of the files that went into its scripts.
 * @param {{ isDev: boolean }} mode
 * @param {import("./runtimes.mjs").Runtimes} runtimes
 */
export async function buildSite(mode, runtimes) {
  cpSync("www/static", "www/dist", { recursive: true });
  fillInListings();
  copyFileSync(SANDBOX_PAGE, "www/dist/sandbox.html");
  copyFileSync(FULL_WASM, "www/dist/tiltlab_bg.wasm");
  copyFileSync(SMALL_WASM, "www/dist/page.wasm");
  const core = await loadCore();
  drawOpeningBoard(core);
  const [page, styles, classic, standalone] = await Promise.all([
    bundle(mode, {
      entryPoints: PAGE,
      define: {
        RUNTIME_FILES: JSON.stringify(runtimes.files),
        COLOURED_EXAMPLES: JSON.stringify(colourExamples(core)),
      },
      format: "esm",
      splitting: true,
      chunkNames: "parts/[name]-[hash]",
      charset: "utf8",
      plugins: [firstLoadInOnePiece(PAGE.main), stylesAsText, colouredSolutions],
    }),
    bundle(mode, { entryPoints: STYLES, charset: "utf8" }),
    bundle(mode, { ...AS_CLASSIC_SCRIPT, entryPoints: CLASSIC }),
    bundleStandalone(mode),
  ]);
  return [...page, ...styles, ...classic, ...standalone];
}
