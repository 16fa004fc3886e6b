// How a run of the generator is going, and the best board that it has found.
import type { Found } from "../../engine/page.ts";
import { currentBoard, isAnswerHidden } from "../../player/state/select.ts";
import { Button } from "../../ui/controls.tsx";
import type { Lang } from "../../ui/i18n.ts";
import { ErrorLine } from "../../ui/widgets.tsx";
import { Card } from "./card.tsx";
import { defaultName } from "./default-name.ts";
import { hasBoardBefore, isAsOrdered } from "./generating.ts";
import { generatorWords } from "./generator-words.ts";
import type { GeneratorProps } from "./props.ts";
import type { GeneratorRun } from "./state.ts";

type ResultProps = GeneratorProps & { run: GeneratorRun };

export function GeneratorResult(props: ResultProps) {
  const { state, actions, lang, run } = props;
  const { order, status, best } = run;
  const say = generatorWords[lang];
  const isNewBoard = order.walls === null;
  return (
    <>
      {best && <BestCard {...props} best={best} />}
      {isNewBoard && hasBoardBefore(state) && (
        <div class="row">
          <Button class="quiet" onPress={actions.returnToBoardBefore}>
            {say.boardBefore}
          </Button>
        </div>
      )}
      {isNewBoard && best && status !== "running" && <p class="aside seed">{say.itsSeed(best.seed)}</p>}
      <p role="status" aria-busy={status === "running"}>
        {remarkOn(run, lang)}
      </p>
      <ErrorLine error={run.error} lang={lang} />
    </>
  );
}

/** The result has its own card, so that its words stay true whichever board is open. */
function BestCard(props: ResultProps & { best: Found }) {
  const { state, actions, lang, run, best } = props;
  const { order } = run;
  const say = generatorWords[lang];
  const size = defaultName(best.board, lang);
  if (isAnswerHidden(state)) {
    return (
      <Card {...props} board={best.board} title={say.made}>
        {size}
      </Card>
    );
  }
  const describe = isAsOrdered(run) ? say.needs : say.nearest;
  const isCurrent = best.board === currentBoard(state);
  const takePlacement = order.walls ? actions.takePlacement : undefined;
  const notes = run.shortfalls.map((shortfall) => say.shortfalls[shortfall]);
  if (takePlacement && !isCurrent) notes.push(say.takeIt);
  const facts = [size];
  if (order.tilts !== null && order.tilts !== best.tilts) facts.push(say.askedFor(order.tilts));
  if (notes.length > 0) facts.push(notes.join(" "));
  return (
    <Card {...props} board={best.board} title={describe(best.tilts)} onOpen={takePlacement}>
      {facts.join(" · ")}
    </Card>
  );
}

function remarkOn(run: GeneratorRun, lang: Lang): string | null {
  const { order, status, best, tried } = run;
  const say = generatorWords[lang];
  if (status === "running") return say.trying(tried);
  if (status === "stopped") return say.stopped(tried);
  if (status === "failed" || isAsOrdered(run)) return null;
  if (!best) return order.walls ? say.noPlacement.answer : say.noBoard;
  if (order.tilts === null || order.tilts === best.tilts) return order.walls ? say.noPlacement.demands : say.unmet;
  return order.walls ? say.noPlacement.tilts(order.tilts) : say.missed(order.tilts);
}
