// What a trace shows, in words: the state in focus, how the search ended, and the two methods compared.
import { DIRECTIONS, type Direction, type Solution } from "../../engine/core.ts";
import { digits } from "../../i18n.ts";
import type { PageProps } from "../../page/props.ts";
import { marblePlaces } from "../../player/narration.ts";
import { ARROWS, words as playerWords } from "../../player/words.ts";
import { lastStep, playedOn, shapeOf } from "../../state/select.ts";
import { Button } from "../../ui/controls.tsx";
import { Thumbnail } from "../../ui/widgets.tsx";
import type { Drawing } from "./drawing.ts";

type Props = PageProps & { drawing: Drawing };

/** The state in focus and its four tilts. Pressing one plays it. */
export function FocusedState({ actions, lang, drawing: { tree, board, say, theme } }: Props) {
  const narrate = playerWords[lang];
  const moves = tree.movesTo(tree.focus);
  const step = lastStep(playedOn(board, moves));
  const fates = tree.fatesOf(tree.focus);
  const play = (direction: Direction) => {
    actions.previewMoves(moves + direction, moves.length, "rest");
    actions.rollBy(1);
  };
  return (
    <>
      <p role="status">
        <strong>{say.state(tree.focus + 1, tree.depthOf(tree.focus))}</strong>
        {step.balls > 0 && ` · ${narrate.ballsLeft(step.balls)}`}
        <span class="unseen"> {marblePlaces(step, narrate)}</span>
      </p>
      <div class="fates">
        {DIRECTIONS.map((direction, index) => {
          const fate = fates[index] ?? "untried";
          const name = `${narrate.directions[direction]}: ${say.fates[fate]}`;
          return (
            <Button key={direction} class={fate} label={name} onPress={() => play(direction)}>
              <Thumbnail
                figure={{ board, theme, route: "none", moves: fate === "untried" ? moves : moves + direction }}
              />
              {`${ARROWS[direction]} ${say.fates[fate]}`}
            </Button>
          );
        })}
      </div>
    </>
  );
}

export function ending({ tree: { trace }, say }: Drawing): string {
  const solution = trace.breadth_first;
  const states = trace.tree.parents.length;
  if (solution.status === "solved") return say.won(solution.moves.length);
  if (solution.status !== "impossible") return say.cutOff(states);
  return solution.traps ? say.trapped : say.ranDry(states);
}

export function Comparison({ actions, drawing: { tree, board, say } }: Props) {
  const { trace } = tree;
  const answer = (solution: Solution) => {
    if (solution.status !== "solved")
      return { impossible: say.none, over_limit: say.noneInTen, gave_up: say.unknown }[solution.status];
    const { moves } = solution;
    return (
      <Button class="quiet" onPress={() => actions.previewMoves(moves, 0, "play")}>
        {`${say.tilts(moves.length)} ${moves.length > 12 ? `${moves.slice(0, 10)}…` : moves}`}
      </Button>
    );
  };
  const row = (name: string, states: number, solution: Solution) => (
    <tr>
      <th scope="row">{name}</th>
      <td>{digits(states)}</td>
      <td>{answer(solution)}</td>
    </tr>
  );
  const depthFirstStates = trace.depth_first_visits.reduce((sum, visits) => sum + visits, 0);
  return (
    <>
      <table class="methods">
        <thead>
          <tr>
            <th scope="col">{say.method}</th>
            <th scope="col">{say.visited}</th>
            <th scope="col">{say.answer}</th>
          </tr>
        </thead>
        <tbody>
          {row(say.methods.breadth, trace.tree.parents.length, trace.breadth_first)}
          {row(say.methods.depth, depthFirstStates, trace.depth_first)}
        </tbody>
      </table>
      <p class="aside">{shapeOf(board).kind === "maze" ? `${say.whyMore} ${say.whyLonger}` : say.whyMore}</p>
    </>
  );
}
