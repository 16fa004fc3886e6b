// Watch: the choice of a board, and the program's run on it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { currentBoard } from "../../../player/state/select.ts";
import { Choice, ICONS, IconButton } from "../../../ui/controls.tsx";
import { DrawerButton } from "../../frame/drawer-button.tsx";
import { whyNotStarted } from "../not-started.ts";
import { Progress } from "../progress.tsx";
import type { CodeScreenProps } from "../props.ts";
import { words as resultWords } from "../result/words.ts";
import type { ProgramWatch } from "../state.ts";
import { failingInput, ownInput } from "./boards.ts";
import { Picker } from "./picker.tsx";
import { Stepper } from "./stepper.tsx";
import type { ShownStep } from "./use-shown-step.ts";
import { words } from "./words.ts";

interface Props extends CodeScreenProps {
  watching: ProgramWatch;
  shown: ShownStep | null;
}

export const WATCH_BUTTON_ID = "watch-button";

export function WatchView(props: Props) {
  const { actions, lang } = props;
  const say = words[lang];
  const box = useRef<HTMLElement>(null);
  // The button that opened it has gone, and on a narrow screen it is below the editor.
  useLayoutEffect(() => {
    box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const close = () => {
    actions.closeWatch();
    document.getElementById(WATCH_BUTTON_ID)?.focus({ preventScroll: true });
  };
  return (
    <section class="watch stack" ref={box} tabIndex={-1} aria-label={say.title}>
      <div class="watch-head">
        <BoardChoice {...props} />
        <IconButton path={ICONS.close} label={say.close} onPress={close} />
      </div>
      <WatchedRun {...props} />
    </section>
  );
}

function BoardChoice(props: Props) {
  const { watching, page, state, actions, lang } = props;
  const { inputs, picked } = watching.order;
  const say = words[lang];
  const failing = failingInput(page);
  const own = ownInput(page);
  const board = currentBoard(state);
  const lastBoard = useRef(board);
  // A board that is chosen in the drawer, or pasted, is watched at once.
  useLayoutEffect(() => {
    if (board !== lastBoard.current && own) actions.startWatch(own, picked);
    lastBoard.current = board;
  }, [board]);
  const options: [input: string, name: string][] = [];
  if (failing) options.push([failing, say.failingBoard]);
  if (own && own !== failing) options.push([own, say.ownBoard]);
  return (
    <div class="row">
      {options.length > 0 && (
        <Choice
          label={say.board}
          options={options}
          chosen={inputs[0].input}
          onChoose={(input) => actions.startWatch(input, picked)}
        />
      )}
      <DrawerButton {...props} name="boards" />
      {!own && <p class="aside">{say.unsuited}</p>}
    </div>
  );
}

function WatchedRun(props: Props) {
  const { watching, shown, lang } = props;
  const say = words[lang];
  const notice = (text: string) => (
    <p class="notice warning" role="alert">
      {text}
    </p>
  );
  if (watching.status === "failed") return notice(whyNotStarted(watching.error, lang));
  if (watching.status === "stopped") return notice(say.stopped);
  const result = watching.status === "done" ? watching.result : null;
  if (result && "whyNot" in result) return notice(resultWords[lang].whyNot[result.whyNot]);
  if (result && !shown && result.lastStep === 0) return notice(say.empty);
  if (!shown) return <Progress label={say.recording} />;
  return (
    <>
      <Stepper {...props} shown={shown} />
      <Picker {...props} analysis={shown.analysis} picked={watching.order.picked} />
    </>
  );
}
