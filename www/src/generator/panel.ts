// Boards to order: one that needs so many tilts, or the hardest that can be found.
import { h, setText } from "../dom.ts";
import type { Kind } from "../engine/core.ts";
import type { Found } from "../engine/full.ts";
import { inWorker } from "../engine/remote.ts";
import { Run } from "../engine/task.ts";
import { count, digits } from "../i18n.ts";
import type { Panel } from "../kit/app.ts";
import { aside, choice, field } from "../kit/widgets.ts";
import { describeError } from "../player/faults.ts";

const en = {
  puzzle: "Puzzle",
  kinds: { marble: "Marbles", maze: "Maze" },
  goal: "Goal",
  goals: { exact: "An exact number of tilts", hardest: "As hard as possible" },
  rows: "Rows",
  cols: "Columns",
  tilts: "Tilts",
  seed: "Seed",
  random: "any",
  start: "Make a board",
  stop: "Stop",
  progress: "Time used",
  trying: (tried: number, tilts: number) =>
    `${count(tried, "board")} tried. The best so far needs ${count(tilts, "tilt")}.`,
  found: (tilts: number, seed: number) => `This board needs ${count(tilts, "tilt")} (seed ${seed}).`,
  missed: (wanted: number, nearest: number) =>
    `No board that needs ${count(wanted, "tilt")} was found, and there may be none of this size. The nearest needed ${nearest}.`,
  about: "Every board is one that the judge could give. A seed gives the same board here as in the tiltlab command.",
};

const ko: typeof en = {
  puzzle: "퍼즐",
  kinds: { marble: "구슬", maze: "미로" },
  goal: "목표",
  goals: { exact: "정확한 횟수", hardest: "최대한 어렵게" },
  rows: "행",
  cols: "열",
  tilts: "횟수",
  seed: "시드",
  random: "무작위",
  start: "보드 만들기",
  stop: "멈추기",
  progress: "지난 시간",
  trying: (tried, tilts) => `보드 ${digits(tried)}개를 살펴봤습니다. 지금까지 최고는 ${tilts}번입니다.`,
  found: (tilts, seed) => `${tilts}번이 필요한 보드입니다 (시드 ${seed}).`,
  missed: (wanted, nearest) =>
    `${wanted}번이 필요한 보드를 찾지 못했습니다. 이 크기에는 없을 수도 있습니다. 가장 가까운 것은 ${nearest}번이었습니다.`,
  about: "모두 문제의 입력 조건에 맞는 보드입니다. 시드가 같으면 tiltlab 명령에서도 같은 보드가 나옵니다.",
};

const TIME_LIMIT_MS = { exact: 10_000, hardest: 60_000 };
type Goal = keyof typeof TIME_LIMIT_MS;

export const panel: Panel = ({ lang, store, playback }, signal) => {
  const say = { en, ko }[lang];
  const number = (value: number, min: number, max: number) =>
    h("input", { type: "number", value, min, max, required: true });
  const [rows, cols, tilts] = [number(10, 3, 10), number(10, 3, 10), number(10, 1, 999)];
  const seedInput = h("input", { type: "number", min: 0, max: 2 ** 32 - 1, placeholder: say.random });
  const [submit, status] = [h("button", { class: "primary" }, say.start), h("p", { role: "status" })];
  const progress = h("progress", { "aria-label": say.progress, hidden: true });
  let [kind, goal] = [playback.sheet.kind, "exact" as Goal];
  let run: Run<{ best: Found | undefined; tried: number }> | undefined;
  signal.addEventListener("abort", () => run?.cancel());

  function showRunning(isRunning: boolean): void {
    setText(submit, isRunning ? say.stop : say.start);
    status.setAttribute("aria-busy", String(isRunning));
    progress.hidden = !isRunning;
  }

  async function generate(): Promise<void> {
    const [wanted, limit, started] = [
      goal === "exact" ? tilts.valueAsNumber : null,
      TIME_LIMIT_MS[goal],
      performance.now(),
    ];
    const seed = seedInput.value ? seedInput.valueAsNumber : Math.floor(Math.random() * 1e6);
    let shown = "";
    run = new Run(
      inWorker("generate", kind, rows.valueAsNumber, cols.valueAsNumber, wanted, seed),
      ({ best, tried }) => {
        const needs = best?.tilts ?? 0;
        const isWanted = best !== undefined && needs === (wanted ?? needs);
        if (isWanted && best.board !== shown && best.board !== store.board) {
          store.change(best.board, store.board === shown);
          shown = best.board;
        }
        progress.value = (performance.now() - started) / limit;
        if (run?.state === "running") setText(status, say.trying(tried, needs));
        else setText(status, isWanted ? say.found(needs, seed) : say.missed(wanted ?? 1, needs));
      },
    );
    showRunning(true);
    await run.go(limit).catch((error) => setText(status, describeError(error, lang)));
    run.cancel();
    showRunning(false);
  }

  const kinds = choice(say.puzzle, Object.entries(say.kinds) as [Kind, string][], kind, (chosen) => {
    kind = chosen;
  });
  const goals = choice(say.goal, Object.entries(say.goals) as [Goal, string][], goal, (chosen) => {
    goal = chosen;
    tilts.disabled = goal === "hardest";
  });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    if (run?.state === "running") run.pause();
    else void generate();
  };
  const fields = [field(say.rows, rows), field(say.cols, cols), field(say.tilts, tilts), field(say.seed, seedInput)];
  return h(
    "form",
    { class: "stack", onsubmit },
    kinds.element,
    goals.element,
    h("div", { class: "row fields" }, ...fields),
    h("div", { class: "row" }, submit, progress),
    status,
    aside(say.about),
  );
};
