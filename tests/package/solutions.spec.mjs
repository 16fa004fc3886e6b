// The model solutions pass `stress`, and visit states in the order that Search shows.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { read_boards } from "../../pkg/node.js";
import { Trace } from "../../pkg/tiltlab.js";
import { example } from "../boards/boards.mjs";
import { tiltlab } from "./command.mjs";

const BOARDS = { marble: read_boards(example("Exactly ten"))[0], maze: read_boards(example("There and back"))[0] };

/** Each writes its source into a folder, and returns the command that runs it. */
const BUILDERS = {
  py(source, folder) {
    writeFileSync(join(folder, "main.py"), source);
    return ["python3", join(folder, "main.py")];
  },
  cpp(source, folder) {
    execFileSync("g++", ["-std=c++17", "-O1", "-Wall", "-Werror", "-xc++", "-o", join(folder, "main"), "-"], {
      input: source,
    });
    return [join(folder, "main")];
  },
  java(source, folder) {
    writeFileSync(join(folder, "Main.java"), source);
    execFileSync("javac", [join(folder, "Main.java")]);
    return ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", folder, "Main"];
  },
};

/** A statement that prints the state's cells. */
const PRINTS = {
  py: { marble: "print(*state)", maze: "print(*sorted(balls))" },
  cpp: {
    marble: `cout << state.first << ' ' << state.second << '\\n';`,
    maze: `for (int ball : balls) { cout << ball << ' '; } cout << '\\n';`,
  },
  java: { marble: `System.out.println(state[0] + " " + state[1]);`, maze: "System.out.println(balls);" },
};

function built(ending, source, name) {
  const folder = test.info().outputPath(name);
  mkdirSync(folder, { recursive: true });
  return BUILDERS[ending](source, folder);
}

/** The states that are taken from the queue, or that are called, as the screen has them. */
function shownOrder(board, method) {
  const trace = new Trace(board);
  while (trace.run_for(50) === "more");
  const isBreadth = method === "breadth-first";
  const length = isBreadth ? trace.breadth_moment(trace.last_step(method)).taken : trace.states(method);
  const steps = Array.from({ length: trace.last_step(method) + 1 }, (_, step) => step);
  const moments = isBreadth ? [] : steps.map((step) => trace.depth_moment(step));
  const calls = moments.filter(({ visited }, step) => visited !== moments[step - 1]?.visited);
  const states = Array.from({ length }, (_, index) => (isBreadth ? index : calls[index].stack.at(-1)));
  const numberOf = ({ row, col }) => row * board.indexOf("\n") + col;
  return states.map((state) => trace.cells(state, "").map(numberOf).join(" "));
}

for (const [kind, board] of Object.entries(BOARDS)) {
  for (const method of ["breadth-first", "depth-first"]) {
    for (const ending of Object.keys(BUILDERS)) {
      const name = `${kind}-${method}.${ending}`;
      const source = readFileSync(`www/solutions/${name}`, "utf8");

      test(`${name} passes stress`, () => {
        // Longer than the hunt's own limit, for a busy machine.
        test.setTimeout(240_000);
        const problem = kind === "marble" ? "13460" : "10218";
        const command = built(ending, source, "plain");
        const { stdout } = tiltlab([
          "stress",
          problem,
          "--json",
          "--seed",
          "1",
          "--boards",
          "100",
          "--time-limit",
          "120",
          "--",
          ...command,
        ]);
        expect(JSON.parse(stdout)).toMatchObject({ verdict: "passed" });
      });

      test(`${name} visits states in the order that is shown`, () => {
        const marker = method === "breadth-first" ? "the oldest state" : "the start";
        const indent = method === "breadth-first" ? "        " : "    ";
        const printing = source.replace(`${marker}\n`, `${marker}\n${indent}${PRINTS[ending][kind]}\n`);
        const [program, ...args] = built(ending, printing, "printing");
        const rows = board.split("\n");
        const input = `${kind === "maze" ? "1\n" : ""}${rows.length} ${rows[0].length}\n${board}\n`;
        const lines = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 2 ** 26 })
          .stdout.trim()
          .split("\n");
        const visited = lines.slice(0, -1).map((line) => line.match(/\d+/g).join(" "));
        expect(visited.length).toBeGreaterThan(5);
        expect(visited.join()).toBe(shownOrder(board, method).join());
      });
    }
  }
}
