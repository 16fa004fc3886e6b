// Shows how the search finds the answer, from the solver's own trace.
import { useEffect } from "preact/hooks";
import type { Figure } from "../../engine/core.ts";
import type { Trace } from "../../engine/page.ts";
import { PAGE_ICONS } from "../../page/icons.ts";
import { Layout } from "../../page/layout.tsx";
import type { PageProps } from "../../page/props.ts";
import { placeOf, traceOf, treeOf } from "../../page-state/exploring.ts";
import { fragmentOf } from "../../page-state/links.ts";
import type { SearchTree } from "../../page-state/search-tree.ts";
import { headlineWords } from "../../player/headline-words.ts";
import { boardOf, faultOf, shapeOf } from "../../state/select.ts";
import { Button, ICONS, IconButton } from "../../ui/controls.tsx";
import { saveFile, toPng } from "../../ui/files.ts";
import { isPublic, siteAddress } from "../../ui/site.ts";
import { CopyBox, ErrorLine, Section } from "../../ui/widgets.tsx";
import { exportedPicture } from "./drawing.ts";
import { ChartFigure, TreeFigure } from "./figures.tsx";
import { Comparison, ending, FocusedState } from "./reading.tsx";
import { words } from "./words.ts";

const BEAT_MS = 600;

export function SearchScreen(props: PageProps) {
  const { page, state, actions, lang } = props;
  const board = boardOf(state);
  const tree = treeOf(page);
  const trace = traceOf(page);
  const error = faultOf(board) ?? (trace.status === "failed" ? trace.error : null);
  const extras = { ...(tree && stopsSoFar(tree)), shows_distances: shapeOf(board).kind === "maze" };
  return (
    <Layout {...props} board={{ figure: { extras } }}>
      <ErrorLine error={error} lang={lang} />
      {trace.status === "failed" && (
        <Button onPress={() => actions.hearTrace(board, { status: "running" })}>{headlineWords[lang].tryAgain}</Button>
      )}
      {tree ? <Explorer {...props} tree={tree} /> : !error && <p class="aside">{words[lang].tracing}</p>}
    </Layout>
  );
}

function stopsSoFar({ trace, found }: SearchTree): Figure["extras"] {
  const soFar = (stops: Trace["red_stops"]) => stops.filter(({ state }) => state < found).map(({ cell }) => cell);
  return { red_stops: soFar(trace.red_stops), blue_stops: soFar(trace.blue_stops) };
}

function Explorer(props: PageProps & { tree: SearchTree }) {
  const { page, state, lang, theme, tree } = props;
  const say = words[lang];
  const board = boardOf(state);
  const drawing = { tree, board, say, theme };
  const counts = say.counts(tree.tried, tree.found - tree.tried, tree.found);
  const site = siteAddress(page.share.site);
  const save = async () =>
    saveFile("tilt-search.png", await toPng(exportedPicture(drawing, `${say.methods.breadth}: ${counts}`)));
  return (
    <>
      <div class="stack">
        <Stepper {...props} />
        <p class="aside">{counts}</p>
        <FocusedState {...props} drawing={drawing} />
        <TreeFigure {...props} drawing={drawing} />
        {tree.tried === tree.end && <p class="notice">{ending(drawing)}</p>}
        <p class="aside">{`${say.intro} ${say.marks[shapeOf(board).kind]}`}</p>
      </div>
      <Section title={say.compare}>
        <Comparison {...props} drawing={drawing} />
        <ChartFigure drawing={drawing} />
      </Section>
      <div class="stack">
        <div class="row">
          <Button onPress={save}>{say.export}</Button>
        </div>
        <CopyBox label={say.link} text={`${site}#${fragmentOf(page)}`} lang={lang} />
        {!isPublic(site) && <p class="aside">{say.local}</p>}
      </div>
    </>
  );
}

/** Runs the recorded search forward and back. */
function Stepper({ page, actions, lang, tree }: PageProps & { tree: SearchTree }) {
  const say = words[lang];
  const { isPlaying } = placeOf(page);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(actions.advanceSearch, BEAT_MS);
    return () => clearInterval(timer);
  }, [isPlaying, actions]);
  const seekButton = (path: string, label: string, tried: number) => {
    const isUsable = tried !== tree.tried && tried >= 0 && tried <= tree.end;
    return <IconButton path={path} label={label} isUsable={isUsable} onPress={() => actions.seekSearch(tried)} />;
  };
  return (
    <div class="row">
      {seekButton(ICONS.first, say.first, 0)}
      {seekButton(PAGE_ICONS.rewind, say.layerBack, tree.previousLayer)}
      {seekButton(ICONS.previous, say.stateBack, tree.tried - 1)}
      <IconButton
        class="primary"
        path={isPlaying ? ICONS.pause : ICONS.play}
        label={isPlaying ? say.pause : say.play}
        onPress={actions.toggleSearch}
      />
      {seekButton(ICONS.next, say.stateOn, tree.tried + 1)}
      {seekButton(PAGE_ICONS.forward, say.layerOn, tree.nextLayer)}
      {seekButton(PAGE_ICONS.last, say.last, tree.end)}
      <input
        type="range"
        class="wide"
        aria-label={say.progress}
        max={tree.end}
        value={tree.tried}
        onInput={(event) => actions.seekSearch(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
