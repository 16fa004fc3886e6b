// The source file that runs a Java program on the student's own JDK. Its classes are kept apart here, and joined in it.
import type { Problem } from "../../../engine/page.ts";
import { expected_output, watch_inputs } from "../../../engine/tools.ts";
import RECORDER from "../recording/copies/java/Recorder.java";
import VALUES from "../recording/copies/java/Values.java";
import { recordingCopy } from "../recording/copy.ts";
import { inputsFor, printoutHeading, recordsStamp, sourceChecksum } from "./printout.ts";
import COMPILER from "./TiltlabCompiler.java";
import JVM from "./TiltlabJvm.java";
import RECORDING from "./TiltlabRecording.java";
import RUNNER from "./TiltlabRunner.java";

/** The items of an array of strings. They are in ASCII, since javac may read the file in any encoding. */
function javaStrings(texts: string[]): string {
  const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const items = texts.map((text) => `\n        ${JSON.stringify(text).replace(/[^ -~]/g, escaped)}`);
  return `${items.join()}\n    `;
}

const javaInputs = (inputs: string[]) => javaStrings(inputs.map((input) => input.replaceAll("\n", "/")));

/** With the code in the editor, the runner can also record its steps: where it seems to fail, and on `watched`. */
export async function runnerSource(problem: Problem, source = "", watched: string[] = []): Promise<string> {
  const inputs = inputsFor(problem);
  const answers = inputs.map((input) => expected_output(problem, input).trim());
  const copy = async (detail: "full" | "plain") =>
    javaStrings((await recordingCopy(source, "java", detail)).split("\n"));
  const values: Record<string, string> = {
    HEAD: `"${printoutHeading(problem)}"`,
    INPUTS: javaInputs(inputs),
    ANSWERS: javaStrings(answers.map((answer) => answer.replace(/[LRUD]+/g, "*").replace(/\s+/g, " "))),
    CHECKSUM: `"${sourceChecksum(source)}"`,
    STAMP: `"${recordsStamp(source)}"`,
    FULL: await copy("full"),
    PLAIN: await copy("plain"),
    RECORDER: javaStrings(RECORDER.split("\n")),
    VALUES: javaStrings(VALUES.split("\n")),
    SAMPLES: javaInputs(watch_inputs(problem)),
    WATCHED: javaInputs(watched),
  };
  return (RUNNER + COMPILER + JVM + RECORDING).replace(/"@(\w+)@"/g, (place, name) => values[name] ?? place);
}
