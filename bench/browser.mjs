// Chromium, with no GPU, on a page of a served folder.
import { chromium } from "@playwright/test";
import { serve } from "../scripts/serve.mjs";

/** @typedef {import("@playwright/test").Page} Tab */

/**
 * @param {string} folder
 * @param {string} path
 * @param {(tab: Tab) => Promise<void>} use
 * @param {import("../scripts/serve.mjs").Handler} [first] as for `serve`
 */
export async function inBrowser(folder, path, use, first) {
  const { server, address } = await serve(folder, 0, first);
  const executablePath = process.env.TILTLAB_BROWSER || undefined;
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  try {
    const tab = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en" });
    await tab.goto(address + path);
    await use(tab);
  } finally {
    await browser.close();
    server.close();
  }
}
