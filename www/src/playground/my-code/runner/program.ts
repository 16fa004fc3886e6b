// The runner's one way in: load a program, and run it on any inputs.
import { poolSize } from "./limits.ts";
import type { Source, TestProgress } from "./order.ts";
import { Pool } from "./pool.ts";
import type { Loaded, RecordBounds, RunResult } from "./protocol.ts";
import { fetchRuntime, RUNTIME_BY_LANGUAGE, type RuntimeName } from "./runtimes.ts";
import { Sandbox } from "./sandbox.ts";

/** It can be run unless it has compile errors or has met a limit of the page. */
export interface LoadedProgram extends Loaded {
  /** One call at a time. The results are in order, and end with the first time-out. The next call works all the same. */
  run(inputs: readonly string[], limitMs: number, bounds?: RecordBounds): Promise<RunResult[]>;
}

/** It is kept for the next program, which then need not wait for the runtime to start. */
let idle: { name: RuntimeName; sandbox: Sandbox } | null = null;

function takeIdle(name: RuntimeName): Sandbox | null {
  const kept = idle?.name === name ? idle.sandbox : null;
  if (!kept) idle?.sandbox.close();
  idle = null;
  return kept;
}

function ranOutOfRoom({ run: { ending } }: RunResult): boolean {
  return ending.name === "crashed" && (ending.cause === "memory" || ending.cause === "recursion");
}

/** A program and its recording copy take turns, and neither should be compiled twice. */
const KEPT_BUILDS = 2;
let builds: (Source & { loaded: Loaded; compiled: unknown })[] = [];

/**
 * Loads the program for as long as `use` takes. The signal stops everything.
 *
 *     const [result] = await withProgram({ source, language }, signal, () => {}, (program) => program.run([input], 5000));
 */
export async function withProgram<Result>(
  { source, language }: Source,
  signal: AbortSignal,
  report: (progress: TestProgress) => void,
  use: (program: LoadedProgram) => Promise<Result>,
): Promise<Result> {
  const name = RUNTIME_BY_LANGUAGE[language];
  const runtime = await fetchRuntime(name, signal, (share) => report({ stage: "downloading", share }));
  signal.throwIfAborted();
  const first = takeIdle(name) ?? new Sandbox();
  const build = builds.find((other) => other.source === source && other.language === language);
  let compiled = build?.compiled;
  const pool = new Pool(first, poolSize(), async (sandbox) => {
    if (compiled) return sandbox.adopt(runtime, compiled);
    await sandbox.start(runtime);
    await sandbox.load(source, language);
  });
  let isExhausted = false;
  const run: LoadedProgram["run"] = async (inputs, limitMs, bounds) => {
    const results = await pool.run(inputs, { limitMs, bounds });
    signal.throwIfAborted();
    isExhausted ||= results.some(ranOutOfRoom);
    return results;
  };
  const load = async (): Promise<Loaded> => {
    report({ stage: "starting" });
    if (build) {
      await first.adopt(runtime, compiled);
      return build.loaded;
    }
    await first.start(runtime);
    report({ stage: "compiling" });
    const loaded = await first.load(source, language);
    compiled = loaded.compiled;
    if (compiled) builds = [{ source, language, loaded, compiled }, ...builds].slice(0, KEPT_BUILDS);
    return loaded;
  };
  const close = () => pool.close();
  signal.addEventListener("abort", close);
  try {
    const loaded = await load();
    const result = await use({ ...loaded, run });
    // A runtime that has run out of memory or stack may be left in any state.
    const isSound = !first.isClosed && !isExhausted && idle === null;
    if (isSound) idle = { name, sandbox: first };
    pool.close(isSound ? first : undefined);
    return result;
  } catch (error) {
    close();
    throw error;
  } finally {
    signal.removeEventListener("abort", close);
  }
}
