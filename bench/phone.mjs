// A first visit on a slow phone, from a host that compresses its files.
import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { inBrowser } from "./browser.mjs";
import { duration, table } from "./measure.mjs";

const SITE = "www/dist";
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
const CPU_SLOWDOWN = 4;
/** Each screen's name, and what shows that it can be used. */
const SCREENS = { Search: "input[type=range]", "My code": ".cm-editor", Share: ".preview canvas" };

/** @type {import("../scripts/serve.mjs").Handler} */
function sendGzipped({ url = "" }, response, next) {
  if (!/\.(js|wasm)$/.test(url) || !existsSync(SITE + url)) return next();
  const type = url.endsWith(".js") ? "text/javascript" : "application/wasm";
  response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
  response.end(gzipSync(readFileSync(SITE + url)));
}

/**
 * @param {import("./browser.mjs").Tab} tab
 * @param {() => Promise<unknown>} act
 * @param {string} sign
 */
async function timeUntil(tab, act, sign) {
  const started = performance.now();
  await act();
  await tab.waitForSelector(sign);
  return duration(performance.now() - started);
}

export async function phone() {
  const row = table("On a slow phone", ["Screen", "First load", "Then the screen"]);
  for (const [name, sign] of Object.entries(SCREENS)) {
    /** @param {import("./browser.mjs").Tab} tab */
    const visit = async (tab) => {
      const devTools = await tab.context().newCDPSession(tab);
      await devTools.send("Network.enable");
      await devTools.send("Network.emulateNetworkConditions", NETWORK);
      await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
      const firstLoad = await timeUntil(tab, () => tab.goto(new URL("/", tab.url()).href), ".board canvas");
      row(name, firstLoad, await timeUntil(tab, () => tab.click(`nav >> text=${name}`), sign));
    };
    // The tab starts on a file that fetches nothing, so that its cache is empty.
    await inBrowser(SITE, "icon.svg", visit, sendGzipped);
  }
}
