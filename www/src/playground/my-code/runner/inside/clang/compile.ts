// Compiles a program so that it behaves as it would after g++ -O2 on 64-bit Linux, or says why it cannot.
import type { Loaded } from "../../protocol.ts";
import { type Attempt, firstAttempt, nextAttempt } from "./attempts.ts";
import { type Built, compileAndLink } from "./commands.ts";
import { errorsIn, limitIn, narrowSizeIn, printsSizeAsLong, warningsIn } from "./diagnostics.ts";
import { unhide } from "./names.ts";
import type { Compiled } from "./process.ts";
import { lineOfWord } from "./tokens.ts";
import { widenFormats, widenTypes } from "./wide-long.ts";

const MOST_ATTEMPTS = 4;

type Outcome = Partial<Loaded> & { compiled?: Compiled };

async function buildAs(language: Attempt["language"], source: string): Promise<Built> {
  let attempt = firstAttempt(language, source);
  for (let count = 1; ; count++) {
    const built = await compileAndLink(attempt);
    const next = built.binary || count === MOST_ATTEMPTS ? null : nextAttempt(attempt, built.messages);
    if (!next) return { ...built, messages: unhide(built.messages) };
    attempt = next;
  }
}

function countErrors({ messages }: Built): number {
  return messages.split("error:").length;
}

async function build(language: Attempt["language"], source: string): Promise<Built> {
  const built = await buildAs(language, source);
  if (built.binary || language === "cpp") return built;
  // A source that has only C's headers may still be C++.
  const asCpp = await buildAs("cpp", source);
  return asCpp.binary || countErrors(asCpp) < countErrors(built) ? asCpp : built;
}

export async function compile(source: string, language: Attempt["language"]): Promise<Outcome> {
  const withWideTypes = widenTypes(source);
  const widened = widenFormats(withWideTypes);
  let built = await build(language, widened);
  // The program may count on a long being a type of its own, or the same as a size_t.
  if (widened !== source && (!built.binary || printsSizeAsLong(built.messages))) {
    const line = /main\.\w+:(\d+)/.exec(built.messages)?.[1];
    built = await build(language, source);
    if (built.binary && withWideTypes !== source) {
      return { pageLimit: { kind: "narrow_long", name: "long", line: line ? Number(line) : null } };
    }
  }
  if (!built.binary) {
    const compileErrors = errorsIn(built.messages);
    const pageLimit = limitIn(compileErrors, source);
    return pageLimit ? { pageLimit } : { compileErrors };
  }
  const compiled = { binary: built.binary, catchLine: lineOfWord(source, "catch") };
  return { compiled, warnings: warningsIn(built.messages), pageLimit: narrowSizeIn(source) };
}
