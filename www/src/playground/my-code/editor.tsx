// The student's code, and the button that runs it.
import { useState } from "preact/hooks";
import type { Problem } from "../../engine/page.ts";
import { Button } from "../../ui/controls.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { SelectField } from "../../ui/widgets.tsx";
import { TITLES } from "../board/words.ts";
import { allProblems } from "./checking.ts";
import { programLanguage } from "./current.ts";
import { EarlierPrograms } from "./earlier-programs.tsx";
import { CodeBox } from "./editing/code-box.tsx";
import { EDITOR_IDS } from "./editing/code-view.ts";
import type { CodeScreenProps } from "./props.ts";
import { LANGUAGES, type Language } from "./runner/languages.ts";
import { MAX_SOURCE_CHARACTERS } from "./runner/limits.ts";
import { bytesToFetch, RUNTIME_BY_LANGUAGE } from "./runner/runtimes.ts";
import { useMarks } from "./use-marks.ts";
import { firstInput } from "./watch/boards.ts";
import type { ShownStep } from "./watch/use-shown-step.ts";
import { WATCH_BUTTON_ID } from "./watch/watch-view.tsx";
import { words as watchWords } from "./watch/words.ts";
import { words } from "./words.ts";

export function Editor(props: CodeScreenProps & { shown: ShownStep | null; hasTools: boolean }) {
  const { page, actions, lang, shown, hasTools } = props;
  const say = words[lang];
  const { code, test } = page;
  const language = programLanguage(page);
  const [refusal, setRefusal] = useState<"tooLong" | "unreadable" | null>(null);
  const isEmpty = code.source.trim() === "";
  const megabytes = language === "java" ? 0 : Math.round(bytesToFetch(RUNTIME_BY_LANGUAGE[language]) / 1e6);
  const marked = useMarks(props, shown);

  const take = (source: string, isWhole: boolean) => {
    setRefusal(null);
    if (isWhole) actions.replaceSource(source);
    else actions.changeCode({ source });
  };
  const takeFile = async (file: File | undefined) => {
    if (!file) return;
    const start = file.slice(0, 4 * MAX_SOURCE_CHARACTERS);
    const text = await start.text().catch(() => null);
    const source = text?.replace(/\r\n?/g, "\n");
    if (source === undefined) setRefusal("unreadable");
    else if (source.length > MAX_SOURCE_CHARACTERS) setRefusal("tooLong");
    else take(source, true);
  };
  return (
    <div class="editor stack" data-empty={isEmpty}>
      <div class="choices">
        <SelectField<Problem>
          label={say.problem}
          chosen={code.problem}
          choices={allProblems().map((number) => [number, `${number} ${TITLES[number]}`])}
          onChoose={(problem) => actions.changeCode({ problem })}
        />
        <SelectField
          label={say.language}
          chosen={language}
          choices={Object.entries(LANGUAGES) as [Language, string][]}
          onChoose={(chosen) => actions.changeCode({ language: chosen })}
        />
      </div>
      <div class="field">
        <span class="source-heading">
          <span id={EDITOR_IDS.label}>{say.yourCode}</span>
          <span id={EDITOR_IDS.keys} class="editor-keys">
            {say.editorKeys}
          </span>
        </span>
        <CodeBox
          source={code.source}
          language={language}
          hint={say.pasteHere}
          marked={marked}
          onChange={take}
          onFile={takeFile}
          onTooLong={() => setRefusal("tooLong")}
          onRun={actions.startTest}
        />
      </div>
      {refusal && (
        <p class="error" role="alert">
          {refusal === "tooLong" ? say.tooLong(MAX_SOURCE_CHARACTERS / 1000) : say.unreadable}
        </p>
      )}
      <div class="row">
        {test?.status === "running" && <Button onPress={actions.stopTest}>{say.stop}</Button>}
        {test?.status !== "running" && language !== "java" && !isEmpty && (
          <Button class="primary" onPress={actions.startTest}>
            {megabytes > 0 ? say.runFetching(LANGUAGES[language], megabytes) : say.run}
          </Button>
        )}
        {test?.status !== "running" && !isEmpty && hasTools && (
          <button type="button" id={WATCH_BUTTON_ID} onClick={() => actions.startWatch(firstInput(page))}>
            {watchWords[lang].watch}
          </button>
        )}
        <FileButton label={say.openFile} onFile={takeFile} />
      </div>
      <EarlierPrograms {...props} />
    </div>
  );
}
