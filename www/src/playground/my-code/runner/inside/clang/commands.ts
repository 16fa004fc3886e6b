// Runs Clang and its linker on one source, with the flags that make it act as GCC does on a judge.
import { commands, type Tree } from "@yowasp/clang";
import { type Attempt, textOf } from "./attempts.ts";
import { WARNING_FLAGS } from "./diagnostics.ts";
import FLAGS from "./flags.json";
import LIBRARY from "./library.h";
import { restOfLibrary } from "./names.ts";
import { MAX_MEMORY_BYTES, TRAPS } from "./process.ts";
import SUPPLIED from "./supplied.h";

// Those in flags.json are shared with the precompiled library. They keep a loop that never ends, fill uninitialised
// locals with ones, and stop the program where it would crash on the judge. A `try` runs, but nothing can be caught.
const COMPILING_FLAGS = [
  ...FLAGS.both,
  ...WARNING_FLAGS,
  ...["-fno-color-diagnostics", "-fno-spell-checking", "-fsanitize-ignorelist=unchecked.txt"],
];
const LANGUAGE_FLAGS = {
  c: [...FLAGS.c, "-include", "supplied.h"],
  cpp: [...FLAGS.cpp, "-include-pch", "library.pch", "-Xclang", "-fno-validate-pch", "-Wreturn-mismatch"],
};
const LINKING_FLAGS = [
  ...["-fno-color-diagnostics", "-lwasi-emulated-process-clocks", "-lc-printscan-long-double"],
  "-Wl,--allow-undefined-file=traps.txt,--strip-all,--fatal-warnings",
  // The stack comes first in memory, so that overflowing it is a crash and not a wrong answer.
  `-Wl,--stack-first,-z,stack-size=${32 << 20},--max-memory=${MAX_MEMORY_BYTES}`,
];

const COMPILING_FILES = {
  "supplied.h": SUPPLIED,
  "library.h": LIBRARY,
  // Checks in the library would slow the compiler. Those in vector stay, for an index into an empty one.
  "unchecked.txt": "src:/usr/*\nsrc:*/__vector/vector.h=sanitize\n",
};

const QUIET = { fetchProgress() {}, decodeASCII: false };

export interface Built {
  /** Null if there were errors. */
  binary: Uint8Array<ArrayBuffer> | null;
  messages: string;
}

let precompiled: Uint8Array;

export async function startCompiler(): Promise<void> {
  const fetching = fetch("library.pch").then((response) => response.arrayBuffer());
  // With no arguments, Clang only loads.
  const loading = commands.clang(undefined, {}, QUIET);
  const [library] = await Promise.all([fetching, loading]);
  precompiled = new Uint8Array(library);
}

/** The result goes to standard output. Each write to a file would copy all of that file, and take half of the time. */
async function runClang(language: Attempt["language"], options: string[], files: Tree): Promise<Built> {
  const command = language === "c" ? commands.clang : commands["clang++"];
  const parts: Uint8Array[] = [];
  const stdout = (bytes: Uint8Array | null) => {
    if (bytes) parts.push(bytes.slice());
  };
  const decoder = new TextDecoder();
  let messages = "";
  const stderr = (bytes: Uint8Array | null) => {
    if (bytes) messages += decoder.decode(bytes, { stream: true });
  };
  try {
    await command([...options, "-o", "-"], files, { ...QUIET, stdout, stderr });
    return { binary: joined(parts), messages };
  } catch (error) {
    return { binary: null, messages: messages || String(error) };
  }
}

function joined(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}

export async function compileAndLink(attempt: Attempt): Promise<Built> {
  const { language, source, flags } = attempt;
  const file = `main.${language}`;
  const sources = {
    ...COMPILING_FILES,
    [file]: textOf(attempt),
    "library.pch": precompiled,
    bits: { "stdc++.h": restOfLibrary(source) },
  };
  const options = ["-c", file, ...COMPILING_FLAGS, ...LANGUAGE_FLAGS[language], ...flags];
  const compiled = await runClang(language, options, sources);
  if (!compiled.binary) return compiled;
  const objects = { "main.o": compiled.binary, "traps.txt": TRAPS.join("\n") };
  const linked = await runClang(language, ["main.o", ...LINKING_FLAGS], objects);
  return { binary: linked.binary, messages: compiled.messages + linked.messages };
}
