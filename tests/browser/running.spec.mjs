// My code runs whole programs.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { button, expect, expectAccessible, expectCode, press, setCode, test } from "./fixtures.mjs";
import { changed, expectFollowed, report, run, SHORT_HUNT, SHORT_WAIT, start } from "./hunting.mjs";

const read = (path) => readFileSync(path, "utf8");
const PYTHON = read("www/solutions/marble-breadth-first.py");
const CPP = read("www/solutions/marble-breadth-first.cpp");
const JAVASCRIPT = read("tests/programs/main.cjs");
const C = read("tests/programs/main.c");

test.setTimeout(240_000);

const mistakesIn = (page) =>
  report(page)
    .locator("[data-mistake]")
    .evaluateAll((all) => all.map((one) => one.dataset.mistake));

const LANGUAGES = {
  python: [PYTHON, read("docs/wrong/main.py"), "visited_red_only"],
  javascript: [JAVASCRIPT, changed(JAVASCRIPT, "tilts >= 10", "tilts > 10"), "eleventh_tilt"],
  c: [C, changed(C, "if (tilts + 1 < best) ", ""), "best_overwritten"],
  cpp: [CPP, read("docs/wrong/main.cpp"), "never_reverses"],
};

for (const [language, [right, wrong, mistake]] of Object.entries(LANGUAGES)) {
  test(`in ${language}, a right program passes, and a wrong one is caught and explained`, async ({ lab }) => {
    expect(await run(lab, right)).toBe("passed");
    await expect(lab.getByLabel("Language")).toHaveValue(language);
    await expect(report(lab)).toContainText(/Right on all 300 boards.*whose answer is 11/);
    expect(await run(lab, wrong)).toBe("wrong_answer");
    await expectFollowed(lab);
    expect(await mistakesIn(lab)).toContain(mistake);
    await expect(lab.locator(".other-ways [data-mistake]")).toHaveCount(0);
    await expect(report(lab).locator("canvas:visible")).toHaveCount(2);
    await expect(report(lab)).toContainText(/The likely cause.+Expected.+Got.+not your code/s);
    await expect(report(lab)).toContainText("first false step");
    await expectAccessible(lab);
  });
}

test("left to its own limits, the hunt tries 2,000 boards and waits 5 seconds for a run", async ({ lab }) => {
  expect(await run(lab, JAVASCRIPT, {})).toBe("passed");
  await expect(report(lab)).toContainText("Right on all 2,000 boards");
  expect(await run(lab, `${READS.javascript}for (;;);`, {})).toBe("timed_out");
  await expect(report(lab)).toContainText("after 5 seconds");
});

test("a runtime is fetched only on Run, and its size is said first", async ({ lab }) => {
  const fetched = [];
  lab.on("request", (request) => fetched.push(request.url()));
  await press(lab, "My code");
  await setCode(lab, CPP);
  await expect(button(lab, /^Run/)).toHaveText(/C\+\+, 3\d MB/);
  const runtimeFiles = () => fetched.filter((address) => address.includes("runtimes"));
  expect(runtimeFiles()).toEqual([]);
  await press(lab, /^Run/);
  await expect.poll(runtimeFiles).not.toEqual([]);
});

test("a host that has no runtimes says so", async ({ lab }) => {
  await lab.route("**/runtimes/**", (route) => route.fulfill({ status: 404 }));
  await start(lab, PYTHON);
  await expect(lab.getByRole("alert")).toContainText("hosted without its runtimes");
  expect(await run(lab, JAVASCRIPT)).toBe("passed");
});

test("Python's habits run unchanged, and each run starts fresh @smoke", async ({ lab }) => {
  const habits = `import os, sys, builtins
sys.setrecursionlimit(10**9)
sys.stdin = open("C:/Users/me/input.txt")
assert not hasattr(builtins, "has_run") and __name__ == "__main__"
builtins.has_run = True
assert os.listdir() == ["main.py"] and not os.path.exists("/tmp/left")
os.makedirs("/tmp/left/behind")
os.symlink("/lib", "library")
os.chdir("/tmp/left/behind")
os.chmod("/tmp/left", 0o500)
assert sys.platform == "linux" and sys.maxsize == 2**63 - 1
def deep(n): return n and deep(n - 1)
deep(3000)
`;
  expect(await run(lab, `${habits}${PYTHON}exit()\nprint("after the end")`)).toBe("passed");
  await expect(report(lab)).toHaveAttribute("data-advice", "input_ignored");
});

test("JavaScript may use readline, and a return at its top", async ({ lab }) => {
  const body = JAVASCRIPT.replace(/const fs.*?\.split\("\\n"\);/s, "const [size, ...rows] = lines;");
  const source = `lines = globalThis.lines ?? [];
    require("readline").createInterface({ input: process.stdin })
      .on("line", (line) => lines.push(line))
      .on("close", () => { ${body} });
    return;`;
  expect(await run(lab, source)).toBe("passed");
});

test("JavaScript may recurse as deep as on a judge @smoke", async ({ lab }) => {
  const deep = `const isEven = (n) => n === 0 || isOdd(n - 1)
    function isOdd(n) {
      var n = n - 1
      return n >= 0 && isEven(n)
    }
    function dive(n) {
      if (n === 0) throw "bottom"
      dive(n - 1)
    }
    let caught
    try { dive(10) } catch (thrown) { caught = thrown }
    if (!isEven(30000) || isEven(30001) || caught !== "bottom") process.exit(1);`;
  expect(await run(lab, `${deep}\n${JAVASCRIPT}`)).toBe("passed");
});

test("C++ compiles just when GCC would take it @smoke", async ({ lab }) => {
  const source = `${CPP}\nint visit, y1;\nint f() { return visit + y1; }\n`;
  expect(await run(lab, source)).toBe("passed");
  expect(await run(lab, `#include <cmath>\n${source}`)).toBe("compile_error");
  expect(await run(lab, `${source}void g() { memset(&y1, 0, 4); }`)).toBe("compile_error");
  await expect(report(lab)).toContainText("g++ needs #include <cstring>");
});

test("C++ crashes where it would after g++, and a limit of the page is named", async ({ lab }) => {
  const program = (body) => `#include <cstdio>\nint *none;\nint echo(int x) { putchar(x); }\nint main() { ${body} }`;
  for (const [body, message] of [
    ["echo(getchar());", /Line 3.*without returning a value/s],
    ["*none = getchar();", /Line 4.*null pointer/s],
    ["throw getchar();", "nothing caught it"],
    ["try { throw getchar(); } catch (int) {}", "This page cannot judge it"],
  ]) {
    await run(lab, program(body));
    await expect(report(lab), body).toContainText(message);
  }
});

test("a program's own prints are shown, and its logic is still judged @smoke", async ({ lab }) => {
  const noisy = changed(JAVASCRIPT, "if (tilts >= 10)", "console.log('<b>at', oldRed);\nif (tilts >= 9)");
  expect(await run(lab, noisy)).toBe("wrong_answer");
  expect(await mistakesIn(lab)).toEqual(["tenth_not_tried"]);
  await expect(report(lab)).toContainText("prints more than its answer");
  await expect(lab.locator(".prints")).toContainText("<b>at");
});

test("with no known cause, a win that is claimed on a hopeless board is played to blue's fall", async ({ lab }) => {
  const claimsOne = changed(
    JAVASCRIPT,
    "const fs",
    "const log = console.log;\nconsole.log = (n) => log(n < 0 ? 1 : n);\nconst fs",
  );
  expect(await run(lab, claimsOne)).toBe("wrong_answer");
  await expectFollowed(lab);
  await expect(lab.locator("[data-false-step]")).toHaveCount(0);
  await expect(report(lab)).toContainText(/drops blue at tilt \d/);
  await expect(report(lab).locator(".steps")).toContainText("falls");
  await expect(report(lab).locator("canvas")).toHaveCount(1);
});

test("a compiler's warning is open at its line after a failure, and folded after a pass", async ({ lab }) => {
  const doubtful = "int unused(int n) { if (n) return 1; }\n";
  const warning = report(lab).getByRole("button", { name: /Line 1 int unused/ });
  expect(await run(lab, doubtful + changed(C, "if (tilts + 1 < best) ", ""))).toBe("wrong_answer");
  await expect(warning).toBeVisible();
  expect(await run(lab, doubtful + C)).toBe("passed");
  await expect(warning).toBeHidden();
  await report(lab).getByText("1 warning from the compiler").click();
  await expect(warning).toBeVisible();
});

const READS = {
  python: "input()\n",
  javascript: `require("fs").readFileSync(0);\n`,
  c: "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n",
};
const MISHAPS = {
  python: [
    ["x = 1\nprint(x +)", "compile_error", "Line 3"],
    ["x = []\nprint(x[0])", "inconclusive", /Line 3.*IndexError/s],
    ["while True: print('again')", "crashed", "over 1 MB"],
    ["import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()", "inconclusive", "too deep"],
    ["x = [0] * 10**9", "inconclusive", "out of memory"],
    ["def f():\n  x = 1\n  while True: pass\nf()", "timed_out", /^(?=.*still running).*Line 4/s],
  ],
  javascript: [
    ["let x = 1;\nlet = = 2;", "compile_error", "Line 3"],
    ["let x;\nconsole.log(x.y);", "inconclusive", /Line 3.*TypeError/s],
    ["for (;;) console.log('again');", "crashed", "over 1 MB"],
    ["const f = () => f() + 1;\nf();", "inconclusive", "too deep"],
    ["const f = () => [1].forEach(f);\nf();", "page_limit", /too deep for this browser.*line 2/s],
    ["for (;;);", "timed_out", "still running"],
  ],
  c: [
    ["int main() {\n  return x;\n}", "compile_error", "Line 5"],
    [`int main() { for (;;) puts("again"); }`, "crashed", "over 1 MB"],
    ["int f(int n) { return f(n + 1) - f(n + 2); }\nint main() { return f(getchar()); }", "page_limit", "too deep"],
    [
      "int main() { for (;;) { char *volatile p = malloc(1 << 26); if (!p) abort(); } }",
      "inconclusive",
      "out of memory",
    ],
    ["int main() { getchar(); for (int i = 0; i >= 0;); }", "timed_out", "still running"],
  ],
};

for (const [language, mishaps] of Object.entries(MISHAPS)) {
  test(`in ${language}, each mishap ends with a plain message`, async ({ lab }) => {
    for (const [source, verdict, message] of mishaps) {
      const limits = verdict === "timed_out" ? SHORT_WAIT : SHORT_HUNT;
      expect(await run(lab, READS[language] + source, limits), source).toBe(verdict);
      await expect(report(lab), source).toContainText(message);
    }
  });
}

test("a JavaScript memory hog leaves the page alive", async ({ lab }) => {
  const hog = `${READS.javascript}const all = [];\nfor (;;) all.push(new Array(1e6).fill(1.5));`;
  expect(await run(lab, hog)).toBe("timed_out");
  expect(await run(lab, JAVASCRIPT)).toBe("passed");
});

test("Stop ends a run, and the code outlasts a reload but goes into no link", async ({ lab }) => {
  const source = `${READS.javascript}for (;;); // kept`;
  await start(lab, source);
  await press(lab, "Stop");
  await expect(lab.getByText("with no verdict")).toBeVisible();
  await expect(lab.locator("iframe")).toHaveCount(0);
  await lab.reload();
  await expectCode(lab, source);
  await expect(button(lab, "Stop")).toHaveCount(0);
  expect(new URL(lab.url()).hash).toBe("");
});

/** The source of a function that tries each way out that a worker has, and says which were open. */
const probes = (address) => `async () => {
  // The runner replaces fetch, so the browser's own is taken from the worker's prototype.
  const realFetch = Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.bind(self);
  const tries = {
    indexedDB: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open("any"), { onsuccess, onerror })),
    caches: () => caches.keys(),
    // The runner rewrites the imports that it sees in the source.
    import: () => eval('import("${address}import")'),
    fetch: () => realFetch("${address}fetch", { mode: "no-cors" }),
  };
  const open = [];
  for (const [name, attempt] of Object.entries(tries)) {
    try {
      await attempt();
      open.push(name);
    } catch {}
  }
  return "origin " + origin + ", open [" + open + "]";
}`;

test("a program reaches neither the page's storage nor a server @smoke", async ({ lab, site }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "content-type": "text/javascript", "access-control-allow-origin": "*" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const probe = probes(`http://127.0.0.1:${server.address().port}/`);

  // In an ordinary worker every probe gets through, so each of them can fail this test.
  const unconfined = await lab.evaluate((probe) => {
    const script = new Blob([`(${probe})().then(postMessage)`], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script), { type: "module" });
    return new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data)));
  }, probe);
  expect(unconfined).toBe(`origin ${new URL(site).origin}, open [indexedDB,caches,import,fetch]`);
  expect(requests.splice(0)).toEqual(["/import", "/fetch"]);

  // The interval keeps the process alive while the browser answers.
  const ending = "(found) => { console.error(found); process.exitCode = 1; clearInterval(waiting); }";
  await run(lab, `${READS.javascript}const waiting = setInterval(() => {});\n(${probe})().then(${ending});`);
  await expect(report(lab)).toContainText("origin null, open []");
  expect(requests).toEqual([]);
  server.close();
});
