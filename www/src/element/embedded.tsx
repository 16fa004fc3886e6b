// What is inside the element: a player, or why there is none.
import { encode_link, isTiltError } from "../engine/core.ts";
import type { Lang } from "../i18n.ts";
import { Board } from "../player/board.tsx";
import { EditRow, GameRow, WatchRow } from "../player/control-rows.tsx";
import { describeError } from "../player/faults.ts";
import { Headline } from "../player/headline.tsx";
import type { PlayerProps } from "../player/props.ts";
import { SequenceNote, Status } from "../player/status.tsx";
import { words } from "../player/words.ts";
import { boardOf, faultOf, workOf } from "../state/select.ts";
import { Button } from "../ui/controls.tsx";
import { handleUndo } from "../ui/keys.ts";

export interface EmbeddedOptions {
  isEditable: boolean;
  /** The playground's address, if known. */
  playground: string | null;
}

export function EmbeddedPlayer(props: PlayerProps & EmbeddedOptions) {
  const { state, actions, lang, isEditable, playground } = props;
  const say = words[lang];
  const mode = state.mode.name === "edit" && state.mode.isBrief ? "watch" : state.mode.name;
  const modeButton = (name: "watch" | "edit" | "play", label: string) => (
    <Button class="quiet" isUsable={name !== "play" || !faultOf(boardOf(state))} onPress={() => actions.setMode(name)}>
      {label}
    </Button>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside
    <div class="stack" onKeyDown={(event) => handleUndo(event, actions)}>
      {/* An editable board always shows its cells, so that none moves when an edit starts. */}
      <Board {...props} editsWhileWatching={isEditable} figure={{ is_editing: isEditable }} />
      {mode === "watch" && <WatchRow {...props} />}
      {mode === "play" && <GameRow {...props} />}
      {mode === "edit" && <EditRow {...props} />}
      <Status {...props} />
      {mode !== "play" && <Headline {...props} />}
      <SequenceNote {...props} />
      <p class="row actions">
        {mode === "watch" ? modeButton("play", say.tryIt) : modeButton("watch", mode === "play" ? say.watch : say.done)}
        {mode === "watch" && isEditable && modeButton("edit", say.editWalls)}
        {playground !== null && <PlaygroundLink {...props} address={playground} />}
      </p>
    </div>
  );
}

function PlaygroundLink({ state, lang, address }: PlayerProps & { address: string }) {
  const link = document.createElement("a");
  link.href = address;
  if (!["http:", "https:"].includes(link.protocol)) return null;
  const { board, moves, step } = workOf(state);
  link.hash = encode_link(board, moves, step) + (state.mode.name === "play" ? "&view=play" : "");
  return (
    <a href={link.href} target="_blank" rel="noopener">
      {words[lang].open}
    </a>
  );
}

export function Unplayable({ error, text, lang }: { error: Error; text: string; lang: Lang }) {
  // Wasm that cannot run here is no fault of the board, which can still be read.
  const message = isTiltError(error) ? describeError(error, lang) : !text.trim() && words[lang].cannotRun;
  const rows = text.slice(0, 5000).split(/[\n/]/);
  const trimmed = rows.map((row) => row.trim());
  return (
    <>
      {message && (
        <p class="error" role="alert">
          {message}
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide board is scrolled by keys */}
      <pre tabIndex={0}>{trimmed.join("\n").trim()}</pre>
    </>
  );
}
