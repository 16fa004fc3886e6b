// A call stack on the heap, for a recursion too deep for the browser's own. `heap-copy.ts` makes a program use it.

/** Ten times what a browser allows, and far more than a judge's board has states. */
const MAX_DEPTH = 100_000;

/** A function's body, which yields the result of each call that it makes through `to`. */
type Body = Generator<unknown, unknown, unknown>;

/** A call whose body has yet to run. */
class Pending {
  readonly body: Body;

  constructor(body: Body) {
    this.body = body;
  }
}

export class HeapCalls {
  /** Whether the program went too deep even here. */
  hasOverflowed = false;
  readonly #stack: Body[] = [];
  #callee: unknown = null;

  /** Stands in for `callee`, which then hands back its body instead of running it. */
  to(callee: (...values: unknown[]) => unknown): (...values: unknown[]) => unknown {
    if (this.#stack.length >= MAX_DEPTH) {
      this.hasOverflowed = true;
      throw new RangeError("Maximum call stack size exceeded");
    }
    return (...values) => {
      this.#callee = callee;
      const result = callee(...values);
      this.#callee = null;
      return result;
    };
  }

  enter(self: unknown, body: Body): unknown {
    if (this.#callee === self) return new Pending(body);
    const base = this.#stack.length;
    this.#stack.push(body);
    try {
      return this.#runDownTo(base);
    } finally {
      this.#stack.length = base;
    }
  }

  /** Brackets alone would join a call to the line before it, if that has no semicolon. */
  result(value: unknown): unknown {
    return value;
  }

  #runDownTo(base: number): unknown {
    let value: unknown;
    let isThrown = false;
    while (this.#stack.length > base) {
      const body = this.#stack[this.#stack.length - 1] as Body;
      try {
        const step: IteratorResult<unknown> = isThrown ? body.throw(value) : body.next(value);
        isThrown = false;
        value = step.value;
        if (step.done) this.#stack.pop();
        else if (value instanceof Pending) this.#stack.push(value.body);
      } catch (error) {
        isThrown = true;
        value = error;
        this.#stack.pop();
      }
    }
    if (isThrown) throw value;
    return value;
  }
}
