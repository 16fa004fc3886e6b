// A static server for this machine only.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Takes any free port if the one asked for is in use.
 * @param {string} folder
 * @param {number} port
 */
export async function serve(folder, port) {
  const server = createServer(sirv(folder, { dev: true }));
  const listen = (/** @type {number} */ at) => once(server.listen(at, "127.0.0.1"), "listening");
  await listen(port).catch(() => listen(0));
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address: `http://localhost:${bound.port}/` };
}
