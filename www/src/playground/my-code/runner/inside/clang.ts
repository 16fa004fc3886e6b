// C and C++, by Clang built for WebAssembly.
// biome-ignore-all assist/source/organizeImports: Clang takes hold of `fetch` as it loads, so serve.ts comes first
import { serving } from "./serve.ts";
import { startCompiler } from "./clang/commands.ts";
import { compile } from "./clang/compile.ts";
import { type Compiled, type Program, programOf, runProgram } from "./clang/process.ts";

let program: Program;

async function adopt(compiled: Compiled): Promise<void> {
  program = await programOf(compiled);
}

export default serving<Compiled>({
  start: startCompiler,

  async load(source, language) {
    const outcome = await compile(source, language === "c" ? "c" : "cpp");
    if (outcome.compiled) await adopt(outcome.compiled);
    return outcome;
  },

  adopt,

  run: (streams) => runProgram(program, streams),
});
