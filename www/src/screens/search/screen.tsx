// The Search screen: the explorer, on the whole window.
import { useState } from "preact/hooks";
import type { Grid } from "../../engine/core.ts";
import { loadTools } from "../../engine/tools.ts";
import { Drawer, DrawerButton } from "../../page/drawer.tsx";
import type { PageProps } from "../../page/props.ts";
import { words as pageWords } from "../../page/words.ts";
import { placeOf } from "../../page-state/exploring.ts";
import { headlineWords } from "../../player/headline-words.ts";
import { Explorer } from "../../search/explorer.tsx";
import { METHODS } from "../../search/place.ts";
import { record } from "../../search/recording.ts";
import { words } from "../../search/words.ts";
import { boardOf, faultOf } from "../../state/select.ts";
import { Button, Choice } from "../../ui/controls.tsx";
import { useMade } from "../../ui/use-made.ts";
import { ErrorLine } from "../../ui/widgets.tsx";

/** `attempt` tells a second try from the first. */
export function useRecording(board: Grid, attempt = 0) {
  return useMade(`${attempt} ${board}`, async (signal) => {
    await loadTools();
    return record(board, signal);
  });
}

export function SearchScreen(props: PageProps) {
  const { page, state, actions, lang, theme } = props;
  const say = words[lang];
  const board = boardOf(state);
  const place = placeOf(page);
  const [attempt, setAttempt] = useState(0);
  const recording = useRecording(board, attempt);
  const methods = (
    <Choice
      label={say.method}
      options={METHODS.map((name) => [name, say.methods[name]])}
      chosen={place.method}
      onChoose={(method) => actions.moveSearch({ ...place, method, focus: null, isPlaying: false })}
    />
  );
  const links = (
    <div class="search-links">
      <DrawerButton {...props} name="boards" />
      <Button onPress={actions.shareSearch}>{pageWords[lang].shareThis}</Button>
    </div>
  );
  return (
    <>
      {recording.status === "done" ? (
        <Explorer
          {...recording.value}
          {...{ place, lang, theme }}
          figure={{ board, theme }}
          onPlace={actions.moveSearch}
          reducesMotion={state.reducesMotion}
          isVisible
          ownsPage
          lead={methods}
          tail={links}
        />
      ) : (
        <div class="alone stack">
          {recording.status === "running" && <p class="aside">{say.recording}</p>}
          {recording.status === "failed" && <ErrorLine error={recording.error} lang={lang} />}
          {recording.status === "failed" && !faultOf(board) && (
            <Button onPress={() => setAttempt(attempt + 1)}>{headlineWords[lang].tryAgain}</Button>
          )}
        </div>
      )}
      {page.drawer && <Drawer {...props} />}
    </>
  );
}
