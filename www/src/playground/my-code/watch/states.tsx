// A watched program's states, as the explorer's tree or call stack.
import { useMemo } from "preact/hooks";
import type { Direction, Figure, Theme } from "../../../engine/core.ts";
import type { WatchedState } from "../../../engine/tools.ts";
import type { Tree } from "../../../engine/trace.ts";
import { CallStack } from "../../../explorer/call-stack.tsx";
import { TreeView } from "../../../explorer/tree-view.tsx";
import { ARROWS } from "../../../player/view/words.ts";
import type { Lang } from "../../../ui/i18n.ts";
import { placementSource } from "../result/placement.ts";
import { words } from "./words.ts";

/** Stands for the tilt to a state that no tilt gives. */
const NO_TILT = "?";
/** A recursion that never ends shows only its latest calls. */
const MOST_CALLS = 22;

interface Props {
  states: WatchedState[];
  /** The state that the program is working on. */
  current: number | null;
  step: number;
  isRecursive: boolean;
  figure: Figure;
  onStep(step: number): void;
  lang: Lang;
  theme: Theme;
  reducesMotion: boolean;
}

/** A state whose origin is not known hangs from the one that the program had before it. */
function asTree(states: WatchedState[]): Tree {
  const parents = states.map(({ parent }, index) => parent ?? Math.max(index - 1, 0));
  const depths: number[] = [];
  for (const [state, parent] of parents.entries()) depths.push(state === 0 ? 0 : (depths[parent] ?? 0) + 1);
  return { parents, depths, arrivals: states.map(({ tilt }) => tilt ?? NO_TILT).join(""), order: "" };
}

/** The outermost call comes first. */
function callsTo(states: WatchedState[], state: number): number[] {
  const calls: number[] = [];
  for (let at: number | null = state; at !== null; at = states[at]?.parent ?? null) calls.push(at);
  return calls.reverse();
}

export function States(props: Props) {
  const { states, current, step, isRecursive, onStep, lang } = props;
  const say = words[lang];
  const trace = useMemo(() => placementSource(states.map(({ pieces }) => pieces)), [states]);
  const tree = useMemo(() => asTree(states), [states]);
  if (isRecursive) {
    const stack = current === null ? [] : callsTo(states, current).slice(-MOST_CALLS);
    const calls = stack.map((state) => ({
      state,
      standing: state === current ? "deeper" : "",
      label: state === 0 ? say.start : (ARROWS[tree.arrivals[state] as Direction] ?? NO_TILT),
    }));
    return <CallStack {...props} trace={trace} calls={calls} />;
  }
  // The whole tree is always shown, so that any state can be chosen. Those still to come are drawn as waiting.
  const taken = states.filter((state) => state.step <= step).length;
  return (
    <section>
      <p class="heading">{say.tree}</p>
      <TreeView
        {...props}
        trace={trace}
        tree={tree}
        moment={{ taken, found: states.length, tries: [], ending: "cut_off" }}
        focus={current}
        label={say.treeKeys}
        onChoose={(state) => onStep(states[state ?? 0]?.step ?? 0)}
      />
    </section>
  );
}
