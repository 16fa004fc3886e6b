import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import init, * as tiltlab from "../../pkg/index.js";
import { read_link } from "../../pkg/tiltlab.js";
import { BOTH_FALL, example, examples, MAZE, TWO_TILTS } from "../boards/boards.mjs";

const { solve_marble, solve_maze, tilt_marble, tilt_maze } = tiltlab;
await init({ module_or_path: readFileSync("pkg/tiltlab_bg.wasm") });

function outcomes(board, moves) {
  let last = { board };
  return [...moves].map((direction) => {
    last = board.includes("R") ? tilt_marble(last.board, direction) : tilt_maze(board, direction, last.balls);
    return last.outcome;
  });
}

for (const { board, tilts, en } of examples) {
  test(`the example “${en[0]}” is as hard as it says, and its answer wins`, () => {
    const solve = board.includes("R") ? solve_marble : solve_maze;
    const solution = solve(board, { time_limit_ms: tilts === "open" ? 0 : Infinity });
    if (tilts === null) return expect(solution.status).toBe("impossible");
    expect(solution).toMatchObject(tilts === "open" ? { shortest: false } : { shortest: true, lower_bound: tilts });
    expect(outcomes(board, solution.moves)).toEqual([...Array(solution.moves.length - 1).fill("playing"), "won"]);
  });
}

test("a tilt reports only what moved, and null for what is gone", () => {
  expect(tilt_marble(TWO_TILTS, "D")).toEqual({
    board: "#####\n#.R.#\n#B#O#\n#####",
    red: { row: 1, col: 2 },
    blue: { row: 2, col: 1 },
    outcome: "playing",
    motions: [{ piece: "blue", from: { row: 1, col: 1 }, to: { row: 2, col: 1 }, fell: false }],
  });
  expect(tilt_marble(BOTH_FALL, "R")).toMatchObject({ board: null, red: null, blue: null, outcome: "lost" });
  expect(tilt_maze(MAZE, "L").balls).toEqual([1, 2, 3].map((row) => ({ row, col: 1 })));
  expect(tilt_maze("####\n#.O#\n####", "R")).toEqual({
    balls: [],
    outcome: "won",
    motions: [{ piece: "ball", from: { row: 1, col: 1 }, to: { row: 1, col: 2 }, fell: true }],
  });
  expect(tilt_marble(BOTH_FALL, "R").motions.map(({ piece }) => piece)).toEqual(["red", "blue"]);
});

test("options choose the limit and the strategy", () => {
  expect(solve_marble(example("Eleven"), { max_tilts: 10 })).toEqual({ status: "over_limit" });
  expect(solve_maze(MAZE, { strategy: "depth-first" })).toMatchObject({ moves: "LULULULULR", shortest: false });
  expect(solve_maze(example("48×48"), { strategy: "breadth-first", time_limit_ms: 0 }).status).toBe("gave_up");
  expect(solve_maze(example("A trap")).traps).toHaveLength(5);
});

test("the solve functions, which build their results by hand, agree with a Solver, which uses serde", () => {
  for (const board of [TWO_TILTS, BOTH_FALL, MAZE, example("A trap")]) {
    const solver = new tiltlab.Solver(board);
    solver.run(Infinity);
    expect((board.includes("R") ? solve_marble : solve_maze)(board)).toStrictEqual(solver.solution());
  }
  const gaveUp = solve_maze(example("48×48"), { strategy: "breadth-first", time_limit_ms: 0 });
  expect(gaveUp).toStrictEqual({ status: "gave_up", lower_bound: expect.any(Number) });
});

test("shortest answers are counted only when that is asked for", () => {
  const twoWays = "######/#R.#B#/#.O###/######";
  expect(solve_marble(twoWays, { count: true })).toMatchObject({ moves: "RD", shortest_answers: 2 });
  expect(solve_marble(BOTH_FALL, { count: true })).toEqual({ status: "impossible", shortest_answers: 0 });
  expect(solve_maze(example("48×48"), { count: true, time_limit_ms: 0 })).not.toHaveProperty("shortest_answers");
  expect(solve_marble(twoWays)).not.toHaveProperty("shortest_answers");
  expect(() => solve_marble(twoWays, { count: "yes" })).toThrow("count is true or false");
});

test("a Solver runs in slices, from the start or from where some moves leave the board", () => {
  for (const [after, moves] of [
    [undefined, "RD"],
    ["", "RD"],
    ["r", "D"],
  ]) {
    const solver = new tiltlab.Solver(`4 5\n${TWO_TILTS}`, after);
    while (!solver.run(10));
    expect(solver.solution().moves).toBe(moves);
    solver.free();
  }
});

test("bad input throws a coded error, and the module stays usable", () => {
  const cases = [
    [() => solve_marble("#####\n#RxO#\n#B..#\n#####"), { code: "stray_character", row: 1, col: 2 }],
    [() => solve_marble(MAZE), { code: "not_marble" }],
    [() => solve_maze(TWO_TILTS), { code: "not_maze" }],
    [() => solve_maze(`${MAZE}\n\n${MAZE}`), { code: "several_boards" }],
    [() => solve_maze(null), { code: "bad_argument" }],
    [() => solve_maze(MAZE, { max_tilts: -1 }), { code: "bad_argument" }],
    [() => solve_maze(MAZE, { strategy: "fast" }), { code: "bad_argument" }],
    [() => solve_maze(MAZE, { maxTilts: 3 }), { code: "bad_argument", message: expect.stringContaining("maxTilts") }],
    [() => new tiltlab.Solver(), { code: "bad_argument" }],
    [() => solve_maze(" ".repeat(2 ** 25 + 1)), { code: "text_too_long" }],
    [() => tilt_marble(TWO_TILTS, "left"), { code: "bad_direction" }],
    [() => tilt_maze(MAZE, "L", [{ row: 0, col: 0 }]), { code: "bad_ball", row: 0, col: 0 }],
    [() => tilt_maze(MAZE, "L", [7]), { code: "bad_ball" }],
  ];
  for (const [call, fields] of cases) expect(call).toThrow(expect.objectContaining({ name: "Error", ...fields }));
  expect(solve_marble(TWO_TILTS).moves).toBe("RD");
});

test("an option or a ball of the wrong type is refused, and null stands for none", () => {
  const refusals = [
    [7, "options is an object"],
    [{ max_tilts: "3" }, "are numbers"],
    [{ max_tilts: 1.5 }, "max_tilts is a whole number"],
    [{ max_tilts: Number.NaN }, "max_tilts is a whole number"],
    [{ time_limit_ms: Number.NaN }, "time_limit_ms is a number"],
  ];
  for (const [options, message] of refusals) expect(() => solve_maze(MAZE, options)).toThrow(message);
  const nulls = { max_tilts: null, time_limit_ms: null, strategy: null, count: null };
  for (const options of [null, nulls, { max_tilts: Infinity }])
    expect(solve_maze(MAZE, options)).toEqual(solve_maze(MAZE));
  // As a byte, 257 would be 1.
  for (const balls of ["", [null], [{ row: 257, col: 1 }], [{ row: 1.5, col: 1 }]]) {
    expect(() => tilt_maze(MAZE, "L", balls)).toThrow(expect.objectContaining({ code: "bad_ball" }));
  }
  expect(tilt_maze(MAZE, "←", null)).toEqual(tilt_maze(MAZE, "L"));
});

test("a letter beyond ASCII is not taken for the symbol that its low byte spells", () => {
  const lookalike = String.fromCharCode(0x100 + ".".charCodeAt(0));
  expect(() => solve_marble(TWO_TILTS.replace(".", lookalike))).toThrow(lookalike);
  expect(solve_marble(`보드\n${TWO_TILTS}`).moves).toBe("RD");
});

test("the docs list every error code", () => {
  const faults = readFileSync("pkg/tiltlab.d.ts", "utf8")
    .match(/type (Fault|\w+Error) = .*/g)
    .join();
  const codes = [...faults.matchAll(/code: "(\w+)"/g)].map(([, code]) => code);
  expect(codes).toEqual(expect.arrayContaining(["no_hole", "bad_move", "newer_link"]));
  expect(codes.filter((code) => !readFileSync("docs/api.md", "utf8").includes(`\`${code}\``))).toEqual([]);
});

test("boards are read from a text, and a link keeps a figure's options", () => {
  expect(tiltlab.read_boards(`4 5\n${TWO_TILTS}\nand then\n${MAZE}`)).toEqual([TWO_TILTS, MAZE]);
  const options = { moves: "RD", step: 1, coords: true, loop: false, marks: "1,1=a." };
  const reopened = (given) => read_link(tiltlab.make_link(TWO_TILTS, given)).list.figures[0];
  const kept = Object.entries({ coords: "0", marks: "1,1=a." });
  expect(reopened(options)).toMatchObject({ board: TWO_TILTS, moves: "RD", step: 1, options: kept });
  expect(tiltlab.make_link(TWO_TILTS, { moves: "RD", step: 1 })).toBe("v1.NEwEBT_WDwMAGgAdADQAAwAOAQA");
  const puzzle = reopened({ moves: "RD", step: 1, view: "puzzle" });
  expect(puzzle).toMatchObject({ moves: null, step: 0, options: [["view", "puzzle"]] });
  const fence = `view: steps\ntheme: dark\n${TWO_TILTS}`;
  const lightSteps = tiltlab.draw_svg(TWO_TILTS, { view: "steps", theme: "light" });
  expect(tiltlab.draw_svg(fence, { theme: "light" })).toBe(lightSteps);
  expect(tiltlab.draw_svg(tiltlab.make_link(fence), { theme: "light" })).toBe(lightSteps);
  expect(() => tiltlab.draw_svg(TWO_TILTS, { animated: true })).toThrow("no option “animated”");
  expect(() => tiltlab.make_link(TWO_TILTS, { marks: "9,9" })).toThrow("“marks” has 9,9");
});

test("the opening board moves in under 5 KB gzipped, with no script, and is the README's picture", () => {
  const svg = tiltlab.draw_svg(JSON.parse(readFileSync("www/src/playground/frame/opening.json")).marble, {
    animate: true,
  });
  expect(gzipSync(svg).length).toBeLessThan(5000);
  expect(svg).not.toContain("<script");
  const withoutNames = (text) => text.replace(/t[0-9a-f]{5}-/g, "");
  expect(withoutNames(readFileSync("docs/demo.svg", "utf8"))).toBe(withoutNames(svg));
});
