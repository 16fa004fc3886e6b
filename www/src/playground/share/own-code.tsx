// Where a writer pastes their own code, and says which of its lines stand for which event of the search.
import { useState } from "preact/hooks";
import type { SearchEvent } from "../../engine/trace.ts";
import { METHOD_EVENTS } from "../../explorer/position.ts";
import { Button, Choice } from "../../ui/controls.tsx";
import { Field, VERBATIM } from "../../ui/widgets.tsx";
import { explorerPosition } from "../search/exploring.ts";
import { codeLines, toggleLine } from "../search/lit-code.ts";
import type { Form } from "./platforms.ts";
import { postCode } from "./post-code.ts";
import type { ShareProps } from "./props.ts";
import type { Published } from "./published.ts";
import { words } from "./search-words.ts";

const MOST_CHARACTERS = 50_000;

export function OwnCode(props: ShareProps) {
  const { page, actions, lang } = props;
  const say = words[lang];
  const { text, language } = page.litCode;
  // The post's block is the writer's to change, in the post.
  if (postCode(page)) {
    return (
      <div class="own-code stack">
        <LinePicker {...props} />
      </div>
    );
  }
  return (
    <div class="own-code stack">
      <Field label={say.pasteCode}>
        <textarea
          {...VERBATIM}
          rows={3}
          maxLength={MOST_CHARACTERS}
          value={text}
          onInput={(event) => actions.changeLitCode({ text: event.currentTarget.value })}
        />
      </Field>
      {text.trim() && <LinePicker {...props} />}
      <Field label={say.language}>
        <input
          {...VERBATIM}
          type="text"
          placeholder="java, cpp, python, …"
          maxLength={20}
          value={language}
          onInput={(event) => actions.changeLitCode({ language: event.currentTarget.value.replace(/[^\w+#-]/g, "") })}
        />
      </Field>
    </div>
  );
}

/** Says so if the form has no place for the writer's code. */
export function OwnCodeNote({ published, form, lang }: ShareProps & { published: Published; form: Form }) {
  const losesCode = published.ownCode && (form === "iframe" || form === "embed" || form === "link");
  return losesCode ? <p class="notice">{words[lang].needsPost}</p> : null;
}

function LinePicker({ page, actions, lang }: ShareProps) {
  const say = words[lang];
  const position = explorerPosition(page);
  const events: readonly SearchEvent[] = METHOD_EVENTS[position.method];
  const [wanted, setWanted] = useState<SearchEvent>("start");
  const event = events.includes(wanted) ? wanted : "start";
  const eventsAt = (number: number) =>
    events.filter((name) => position.lines.some((it) => it.event === name && it.first <= number && number <= it.last));
  const toggle = (number: number) =>
    actions.moveSearch({ ...position, lines: toggleLine(position.lines, event, number) });
  return (
    <>
      <p class="aside">{say.neverRuns}</p>
      <Choice
        class="row"
        label={say.event}
        options={events.map((name) => [name, name])}
        chosen={event}
        onChoose={setWanted}
      />
      <p class="aside" role="status">
        <b>{event}</b>: {say.events[event]}
      </p>
      <fieldset class="line-picker" aria-label={say.codeLines}>
        {codeLines(page.litCode.text).map((line, index) => (
          <Button key={index} isPressed={eventsAt(index + 1).includes(event)} onPress={() => toggle(index + 1)}>
            <small>{index + 1}</small> <code>{line}</code> <b>{eventsAt(index + 1).join(" ")}</b>
          </Button>
        ))}
      </fieldset>
    </>
  );
}
