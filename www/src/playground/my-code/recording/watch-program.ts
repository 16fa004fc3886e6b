// Watches a program: the sandbox records its runs, and the tools follow the pieces through the records.
import { readText } from "../../../engine/reading.ts";
import { reachJobs } from "../../../engine/remote.ts";
import type { Recorded } from "../../../engine/tools.ts";
import type { RecordBounds } from "../runner/protocol.ts";
import type { Analysis, NotRecorded, WatchedInput, WatchOrder, WatchResult } from "./order.ts";
import { type RecordOrder, recordRuns } from "./record-runs.ts";

const SAMPLE_BOUNDS: RecordBounds = { steps: 6000, characters: 1 << 20 };
const WATCHED_BOUNDS: RecordBounds = { steps: 60_000, characters: 6 << 20 };

interface Records {
  samples: Recorded[];
  watched: Recorded;
}

/** They serve again for as long as the program is the same. */
let latest: (Records & { order: WatchOrder }) | null = null;

function keptRecords({ source, language, problem }: WatchOrder): Records | null {
  const isSame = latest?.order.source === source && latest.order.language === language;
  return isSame && latest?.order.problem === problem ? latest : null;
}

function pastedRecords(pasted: readonly Recorded[], sampleInputs: string[], { input }: WatchedInput) {
  const watched = pasted.find((recorded) => recorded.input === input);
  const samples = pasted.filter((recorded) => sampleInputs.includes(recorded.input));
  return watched ? { samples, watched } : ({ whyNot: "not_pasted" } as const);
}

async function recordsFor(
  order: WatchOrder,
  wanted: WatchedInput,
  signal: AbortSignal,
): Promise<Records | NotRecorded> {
  const { source, language, problem, pasted = [] } = order;
  const jobs = await reachJobs();
  const sampleInputs = await jobs.watchInputs(problem);
  if (language === "java") return pastedRecords(pasted, sampleInputs, wanted);
  const kept = keptRecords(order);
  if (kept?.watched.input === wanted.input) return kept;
  const orders: RecordOrder[] = [{ ...wanted, bounds: WATCHED_BOUNDS, isSample: false }];
  if (!kept) orders.push(...sampleInputs.map((input) => ({ input, bounds: SAMPLE_BOUNDS, isSample: true })));
  const recorded = await recordRuns({ source, language }, orders, signal);
  if ("whyNot" in recorded) return recorded;
  const [watched, ...samples] = recorded as [Recorded, ...Recorded[]];
  latest = { order, watched, samples: kept?.samples ?? samples };
  return latest;
}

async function analyse({ problem, picked, source }: WatchOrder, { samples, watched }: Records): Promise<Analysis> {
  const jobs = await reachJobs();
  const watch = await jobs.watch(problem, samples, watched, picked, source);
  return {
    ...(await watch.report()),
    input: watched.input,
    board: readText(watched.input).figures[0].board,
    run: watched.run,
    moment: async (step) => watch.moment(step),
    free: () => void watch.free(),
  };
}

async function watchInput(order: WatchOrder, wanted: WatchedInput, signal: AbortSignal): Promise<WatchResult> {
  signal.throwIfAborted();
  const records = await recordsFor(order, wanted, signal);
  signal.throwIfAborted();
  return "whyNot" in records ? records : analyse(order, records);
}

export async function watchProgram(order: WatchOrder, signal: AbortSignal): Promise<WatchResult> {
  const [firstInput, ...otherInputs] = order.inputs;
  const first = await watchInput(order, firstInput, signal);
  // Where the pieces cannot be found, no other board would show more.
  if ("whyNot" in first || first.falseStep || !first.pieces) return first;
  for (const input of otherInputs) {
    // The first analysis stands, whatever becomes of the others.
    const other = await watchInput(order, input, signal).catch(() => null);
    if (!other || "whyNot" in other) break;
    if (other.falseStep) {
      first.free();
      return other;
    }
    other.free();
  }
  return first;
}
