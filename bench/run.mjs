// `npm run bench`, or `npm run bench -- exact page` for some of it.
import { cpus } from "node:os";
import { calls } from "./calls.mjs";
import { myCode } from "./my-code.mjs";
import { page } from "./page.mjs";
import { phone } from "./phone.mjs";
import { post } from "./post.mjs";
import { anytime, exact, memory } from "./solvers.mjs";

const parts = { calls, exact, anytime, page, phone, post, "my-code": myCode, memory };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = wanted.find((name) => !(name in parts));
if (unknown) throw new Error(`No benchmark is called ${unknown}. There are: ${Object.keys(parts).join(", ")}`);

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const [name, run] of Object.entries(parts)) if (wanted.includes(name)) await run();
