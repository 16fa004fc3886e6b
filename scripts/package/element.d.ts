export interface TiltStep {
  /** How many tilts have been made. */
  step: number;
  outcome: "playing" | "won" | "lost";
}

export interface TiltBoardElement extends HTMLElement {
  moves: string;
  step: number;
  /** Resolves once the moves are known and the board, or its error, is drawn. */
  readonly ready: Promise<void>;
  /** Why the board cannot be played, if it cannot. */
  readonly error: Error | null;
  play(): void;
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "tilt-board": TiltBoardElement;
  }
  interface HTMLElementEventMap {
    "tilt-step": CustomEvent<TiltStep>;
  }
}
