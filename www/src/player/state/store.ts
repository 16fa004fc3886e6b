// A state that can only be read, and the named actions that replace it.
import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";

export interface Store<State> {
  state: ReadonlySignal<State>;
  /** The result is merged into the state, so a store of the whole can be used as a store of any part of it. */
  update(change: (state: State) => Partial<State>): void;
}

/** Pure functions from a state, and any arguments, to the next state. */
type Transitions<State> = Record<string, (state: State, ...args: never[]) => Partial<State>>;

export type Actions<Named> = {
  [Name in keyof Named]: Named[Name] extends (state: never, ...args: infer Args) => unknown
    ? (...args: Args) => void
    : never;
};

/** A transition that changes nothing returns its own argument, and then nothing is redrawn. */
function merged<State>(state: State, changes: Partial<State>): State {
  return changes === state ? state : { ...state, ...changes };
}

export function createStore<State>(initial: State): Store<State> {
  const state = signal(initial);
  return {
    state,
    update(change) {
      const before = state.peek();
      state.value = merged(before, change(before));
    },
  };
}

/** One field of a store's state, as a store. */
export function storeForField<State, Key extends keyof State>(store: Store<State>, key: Key): Store<State[Key]> {
  return {
    state: computed(() => store.state.value[key]),
    update: (change) =>
      store.update((state) => {
        const changed = merged(state[key], change(state[key]));
        return changed === state[key] ? state : { ...state, [key]: changed };
      }),
  };
}

export function bindActions<State, Named extends Transitions<State>>(
  store: Store<State>,
  transitions: Named,
): Actions<Named> {
  const actions = Object.entries(transitions).map(([name, transition]) => [
    name,
    (...args: never[]) => store.update((state) => transition(state, ...args)),
  ]);
  return Object.fromEntries(actions);
}

type AllOf<Groups> = Groups extends [infer First, ...infer Rest] ? First & AllOf<Rest> : unknown;

/** Joins groups of actions or transitions. It throws if two share a name, where a spread would silently drop one. */
export function joinActions<Groups extends object[]>(...groups: Groups): AllOf<Groups> {
  const names = groups.flatMap(Object.keys);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new Error(`Two actions are named ${repeated}`);
  return Object.assign({}, ...groups);
}

/**
 * Keeps work running for as long as the state asks for it. `start` returns a function that stops
 * the work, and is called afresh whenever the request changes. Returns a function that ends it all.
 */
export function whileAskedFor<Request>(ask: () => Request | null, start: (request: Request) => () => void): () => void {
  const asked = computed(ask);
  return effect(() => {
    const request = asked.value;
    return request === null ? undefined : untracked(() => start(request));
  });
}
