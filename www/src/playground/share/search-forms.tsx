// What Share has for a search in place of a board: its choices, and its picture.

import { useState } from "preact/hooks";
import { LANGUAGE_NAMES } from "../../explorer/code-panel.tsx";
import { atStep, type ExplorerPosition, METHODS, ORDERS, START, toSearchOptions } from "../../explorer/position.ts";
import { toArrows } from "../../explorer/recording.ts";
import { words as searchWords } from "../../explorer/words.ts";
import { Field, SelectField } from "../../ui/widgets.tsx";
import { explorerPosition } from "../search/exploring.ts";
import { Making } from "./picture-way.tsx";
import type { ShareProps } from "./props.ts";
import type { Published } from "./published.ts";
import { MOST_GIF_STEPS, makeSearchGif, makeSearchStill } from "./search-pictures.ts";
import { words as searchShareWords } from "./search-words.ts";
import { words } from "./words.ts";

export function SearchSelects({ page, actions, lang }: ShareProps) {
  const say = words[lang];
  const searchSay = searchShareWords[lang];
  const codeNames = { ...LANGUAGE_NAMES, next: searchSay.ownCode, none: say.routes.none };
  const position = explorerPosition(page);
  return (
    <>
      <SelectField
        label={searchWords[lang].method}
        chosen={position.method}
        choices={METHODS.map((name) => [name, searchWords[lang].methods[name]])}
        onChoose={(method) => actions.moveSearch({ ...position, method, focus: null })}
      />
      <SelectField
        label={searchSay.order}
        chosen={position.order ?? ""}
        choices={[
          ["", searchSay.usualOrder],
          ...ORDERS.map((order) => [order, `${order} ${toArrows(order)}`] as const),
        ]}
        onChoose={(order) => actions.moveSearch({ ...position, order: order || null, focus: null })}
      />
      {position.method !== "race" && (
        <SelectField
          label={searchSay.code}
          chosen={position.code}
          choices={Object.entries(codeNames) as [ExplorerPosition["code"], string][]}
          onChoose={(code) => actions.moveSearch({ ...position, code })}
        />
      )}
    </>
  );
}

type Props = ShareProps & { published: Published };

/** How many steps a GIF has until the writer says. */
const USUAL_GIF_STEPS = 12;

export function SearchPictureWay({ published, page, actions, lang, theme, isGif }: Props & { isGif: boolean }) {
  const say = searchShareWords[lang];
  const search = toSearchOptions(published.search ?? START);
  const description = { board: published.board, options: published.options, search };
  const look = { theme, lang };
  const [stepCount, setStepCount] = useState(USUAL_GIF_STEPS);
  const lastStep = search.step + stepCount - 1;
  const makeStill = () => makeSearchStill(description, look);
  const startAt = (step: number) => {
    actions.moveSearch(atStep(explorerPosition(page), step));
    actions.changeShare({ startsHere: true });
  };
  const endAt = (step: number) => setStepCount(Math.min(Math.max(step - search.step + 1, 1), MOST_GIF_STEPS));
  return (
    <>
      {isGif && (
        <div class="selects roomy">
          <StepField label={say.firstStep} step={search.step} onChoose={startAt} />
          <StepField label={say.lastStep} step={lastStep} onChoose={endAt} />
        </div>
      )}
      {isGif && stepCount === MOST_GIF_STEPS && <p class="aside">{say.mostSteps(MOST_GIF_STEPS)}</p>}
      <Making
        lang={lang}
        platform={page.share.platform}
        madeFrom={JSON.stringify([description, look, isGif && lastStep])}
        fileName={isGif ? "tilt-search.gif" : "tilt-search.png"}
        make={
          isGif ? (onProgress, signal) => makeSearchGif(description, look, lastStep, onProgress, signal) : makeStill
        }
        makeStill={isGif ? undefined : makeStill}
        onCancel={isGif ? () => actions.changeShare({ form: "png" }) : undefined}
      />
    </>
  );
}

/** It waits for Enter or for the focus to leave, since half of a number may be out of range. */
function StepField({ label, step, onChoose }: { label: string; step: number; onChoose(step: number): void }) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Field label={label}>
      <input
        type="number"
        min={0}
        value={typed ?? step}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => {
          setTyped(null);
          onChoose(Math.floor(event.currentTarget.valueAsNumber) || 0);
        }}
      />
    </Field>
  );
}
