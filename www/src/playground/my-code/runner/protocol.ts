// What passes between the page and the sandbox that runs a student's program.
import type { Run } from "../../../engine/tools.ts";

/** Why a run crashed. */
export type CrashCause = "error" | "status" | "flood" | "recursion" | "memory";

/** A way in which the page differs from a judge, and which the program has met. */
export interface PageLimit {
  kind: "narrow_long" | "exceptions" | "gcc_only" | "small_stack" | "missing";
  /** What is missing, such as a module or a header. */
  name: string;
  line: number | null;
}

/** A compiler's warning about a line of the program. */
export interface Warning {
  line: number;
  text: string;
}

export interface Loaded {
  /** Null if it compiles. */
  compileErrors: string | null;
  warnings: Warning[];
  pageLimit: PageLimit | null;
}

export interface RunResult {
  run: Run;
  /** Whether it opened a file by name, which was given the input. */
  openedFile: boolean;
  /** Whether it wrote to a file of its own. That is not its output. */
  wroteFile: boolean;
  /** With this, the run says nothing about the program. */
  pageLimit: PageLimit | null;
  /** What it wrote to /dev/record, if it was given bounds for that. */
  record?: string;
}

/** A run whose record reaches either of these is ended. */
export interface RecordBounds {
  steps: number;
  characters: number;
}

export interface RunLimits {
  /** For each run. */
  limitMs: number;
  /** Only a run that is watched has these. */
  bounds?: RecordBounds;
}

/** A runtime's files, gzipped. They are not blobs, since WebKit cannot read those in the sandbox. */
export type PackedFiles = Record<string, ArrayBuffer>;

/** A sandbox is either started and then loads programs, or adopts what another has compiled. */
export type Request =
  | { kind: "start"; files: PackedFiles }
  | { kind: "load"; source: string; language: string }
  | { kind: "adopt"; compiled: unknown }
  | ({ kind: "run"; inputs: string[] } & RunLimits);

/** What a run has printed since it last said so. */
export interface Printed {
  output: string;
  errors: string;
}

/** A run reports what it prints as it goes, in case it never ends, and then its result. */
export type RunReport = ({ kind: "printed" } & Printed) | ({ kind: "ran" } & RunResult);

/** Each request gets one reply, which comes after any reports. */
export type Reply =
  { kind: "done" } | ({ kind: "loaded"; compiled?: unknown } & Loaded) | { kind: "failed"; message: string };
