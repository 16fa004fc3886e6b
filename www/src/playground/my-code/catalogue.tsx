// The known mistakes, one at a time.
import type { Mistake } from "../../engine/page.ts";
import type { CatalogueEntry } from "../../engine/tools.ts";
import { boardShape } from "../../player/state/select.ts";
import { Button } from "../../ui/controls.tsx";
import { revealBoard } from "../frame/reveal.ts";
import { words as frameWords } from "../frame/words.ts";
import { currentCheck } from "./checking.ts";
import { describeMistake } from "./mistake-words.ts";
import type { CodeProps } from "./props.ts";
import { CauseCode, CauseExplanation, CauseRuns } from "./result/cause.tsx";
import type { CodeState } from "./state.ts";
import { words } from "./words.ts";

/** Whether the screen has a result of the person's own, which may explain a mistake already. */
function hasOwnResult(page: CodeState): boolean {
  const checked = currentCheck(page)?.result;
  const hasCheckedCause = checked?.status === "done" && checked.value.causes.length > 0;
  return page.test !== null || page.code.printout !== "" || hasCheckedCause;
}

export function Catalogue(props: CodeProps) {
  const { page, actions, lang, catalogue } = props;
  const say = words[lang];
  const entriesFor = (kind: string) => catalogue.filter(({ example }) => boardShape(example.board).kind === kind);
  const chosen = catalogue.find(({ mistake }) => mistake === page.code.mistake);
  const [first] = entriesFor(page.code.problem === "10218" ? "maze" : "marble");
  const shown = chosen ?? (hasOwnResult(page) ? undefined : first);
  return (
    <>
      <select
        aria-label={say.mistake}
        value={shown?.mistake ?? ""}
        onChange={(event) => actions.changeCode({ mistake: event.currentTarget.value as Mistake })}
      >
        {!shown && (
          <option value="" disabled>
            {say.chooseMistake}
          </option>
        )}
        {(["marble", "maze"] as const).map((kind) => (
          <optgroup key={kind} label={frameWords[lang].kinds[kind]}>
            {entriesFor(kind).map((entry) => (
              <option key={entry.mistake} value={entry.mistake}>
                {describeMistake(entry, lang)[0]}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {shown && <Entry {...props} key={shown.mistake} entry={shown} playsAtOnce={shown === chosen} />}
    </>
  );
}

function Entry({ entry: { example }, ...props }: CodeProps & { entry: CatalogueEntry; playsAtOnce: boolean }) {
  const open = () => {
    props.actions.openMistakeBoard(example.board, example.problem);
    revealBoard();
  };
  return (
    <>
      <CauseExplanation {...props} pair={example} />
      <CauseRuns {...props} pair={example}>
        <Button class="quiet" onPress={open}>
          {words[props.lang].load}
        </Button>
      </CauseRuns>
      <CauseCode {...props} pair={example} />
    </>
  );
}
