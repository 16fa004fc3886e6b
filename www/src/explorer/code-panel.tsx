// The search's code, with the running line lit and its variables' values.
import { useLayoutEffect, useRef } from "preact/hooks";
import { ColouredCode, withoutColours } from "../ui/coloured-code.tsx";
import { Choice } from "../ui/controls.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { useIsFar } from "../ui/nearness.ts";
import { CODE_LANGUAGES } from "./position.ts";
import type { StepProps } from "./props.ts";
import { inOrder, type Role, SOLUTIONS, searchPart } from "./solutions.ts";
import type { Variables } from "./variables.ts";
import { words } from "./words.ts";

export const LANGUAGE_NAMES = { python: "Python", cpp: "C++", java: "Java" };

export function CodePanel(props: StepProps & { role: Role | null; variables: Variables }) {
  const { kind, position, onMove, lang, role, variables } = props;
  const say = words[lang];
  const listing = useRef<HTMLPreElement>(null);
  const scrolling = useSidewaysKeys();
  const isFar = useIsFar();
  // Scrolls the listing alone: `scrollIntoView` would move the page too.
  useLayoutEffect(() => {
    const box = listing.current;
    const line = box?.querySelector("mark");
    if (box && line && !isFar) box.scrollTop = line.offsetTop - box.clientHeight / 2;
  });
  if (position.code === "none" || position.code === "next" || position.method === "race") return null;
  const source = inOrder(SOLUTIONS[kind][position.method][position.code], position.order);
  const { lines, lit } = searchPart(source, role);
  return (
    <section class="code-panel">
      <div class="row">
        <Choice
          label={say.language}
          options={CODE_LANGUAGES.map((name) => [name, LANGUAGE_NAMES[name]])}
          chosen={position.code}
          onChoose={(code) => onMove({ ...position, code })}
        />
        <CopyButton class="quiet" label={say.copy} text={withoutColours(source)} lang={lang} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long line is scrolled by keys */}
      <pre ref={listing} tabIndex={0} {...scrolling}>
        <code class="coloured">
          {lines.map((line, index) => {
            const Line = index === lit ? "mark" : "span";
            return (
              <Line key={index}>
                <ColouredCode marked={line} />
              </Line>
            );
          })}
        </code>
      </pre>
      <dl class="variables">
        {Object.entries(variables).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value || "–"}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** Someone who reaches the code by Tab needs ← and → to read a long line. After a click, they still step the search. */
function useSidewaysKeys() {
  const wasClicked = useRef(false);
  return {
    onPointerDown() {
      wasClicked.current = true;
    },
    onBlur() {
      wasClicked.current = false;
    },
    onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
      const { scrollWidth, clientWidth } = event.currentTarget;
      const isSideways = event.code === "ArrowLeft" || event.code === "ArrowRight";
      if (isSideways && scrollWidth > clientWidth && !wasClicked.current) event.stopPropagation();
    },
  };
}
