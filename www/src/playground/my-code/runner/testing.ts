// Takes a student's program through the hunt: the tools hand out inputs, and the sandboxes run them.
import { reachJobs, startWorker } from "../../../engine/remote.ts";
import type { Run } from "../../../engine/tools.ts";
import { huntLimits, poolSize } from "./limits.ts";
import type { TestOrder, TestProgress, TestResult } from "./order.ts";
import { type LoadedProgram, withProgram } from "./program.ts";
import type { Loaded } from "./protocol.ts";
import { RUNTIME_BY_LANGUAGE } from "./runtimes.ts";

/** A batch of runs should take about this long, so that progress shows. */
const BATCH_MS = 250;
const LARGEST_BATCH = 128;

type Report = (progress: TestProgress) => void;

export function testProgram(order: TestOrder, signal: AbortSignal, report: Report): Promise<TestResult> {
  // The hunt's worker starts while the program loads.
  void startWorker();
  return withProgram(
    order,
    signal,
    report,
    async (program) => whyNotRun(program) ?? hunt(order, program, signal, report),
  );
}

function whyNotRun({ pageLimit, compileErrors }: Loaded): TestResult | null {
  if (pageLimit) return { pageLimit };
  return compileErrors === null ? null : { compileErrors };
}

async function hunt(
  order: TestOrder,
  program: LoadedProgram,
  signal: AbortSignal,
  report: Report,
): Promise<TestResult> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const jobs = await reachJobs();
  const { runLimitMs, timeLimitMs, enoughBoards } = huntLimits(RUNTIME_BY_LANGUAGE[order.language]);
  const job = await jobs.hunt({
    problem: order.problem,
    seed,
    timeLimitMs,
    enoughBoards,
    first: order.earlierFailures,
  });
  let runs: Run[] = [];
  let most = 1;
  try {
    for (;;) {
      const { inputs, boards, phase, diagnosis } = await job.advance(runs, most);
      signal.throwIfAborted();
      if (diagnosis) return { diagnosis, warnings: program.warnings };
      report({ stage: phase === "hunting" ? "hunting" : "explaining", boards, share: boards / enoughBoards });
      const started = performance.now();
      const results = await program.run(inputs, runLimitMs);
      const pageLimit = results.find((result) => result.pageLimit)?.pageLimit;
      if (pageLimit) return { pageLimit };
      runs = results.map(({ run }) => run);
      const openedFile = results.some((result) => result.openedFile);
      const wroteFile = results.some((result) => result.wroteFile);
      if (openedFile || wroteFile) await job.noteFiles(openedFile, wroteFile);
      const isQuick = performance.now() - started < BATCH_MS;
      // Even a slow program's batch has an input for each sandbox.
      most = isQuick ? Math.min(2 * most, LARGEST_BATCH) : Math.max(Math.ceil(most / 2), poolSize());
    }
  } finally {
    void job.free();
  }
}
