// The clock: a position, counted in tilts, that moves only while there is somewhere to go.

const LOOP_REST_MS = 1400;
const OPENING_REST_MS = 500;
/** Going back is a correction, not a show. */
const REWIND_SPEED = 2.5;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Timeline {
  speed = 1;
  loops = false;
  /** Whether it is playing through, and not just finishing one step. */
  isPlaying = false;
  #position = 0;
  #durations: number[] = [0];
  #target: number | null = null;
  #restMs = 0;
  #isVisible = true;
  #frame = 0;
  #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** With reduced motion, pieces jump from rest to rest. */
  get position(): number {
    return calm.matches ? this.step : this.#position;
  }

  get step(): number {
    return Math.floor(this.#position);
  }

  get end(): number {
    return this.#durations.length - 1;
  }

  /** `durations[n]` is that of the tilt that leads to step `n`. Stops, at `position`. */
  reset(durations: number[], position: number): void {
    this.#durations = durations;
    this.jump(position);
  }

  jump(position: number): void {
    this.#position = this.#clamp(position);
    this.pause();
  }

  /** Animates to the next or previous rest. Quick presses add up. */
  nudge(by: 1 | -1): void {
    const from = (this.isPlaying ? null : this.#target) ?? this.#position;
    this.glide(by > 0 ? Math.floor(from) + 1 : Math.ceil(from) - 1);
  }

  /** Animates the last tilt of the way to `step`. */
  glide(step: number): void {
    const target = this.#clamp(step);
    this.#position = calm.matches ? target : Math.min(Math.max(this.#position, target - 1), target + 1);
    this.#head(target === this.#position ? null : target, false);
  }

  play(): void {
    if (this.#position >= this.end) this.#position = 0;
    this.#head(this.end > 0 ? this.end : null, this.end > 0);
  }

  pause(): void {
    this.#head(null, false);
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /** Out of sight the clock stands still, and costs nothing. */
  set isVisible(isVisible: boolean) {
    this.#isVisible = isVisible;
    this.#schedule();
  }

  #clamp(position: number): number {
    return Math.min(Math.max(position || 0, 0), this.end);
  }

  #head(target: number | null, isPlaying: boolean): void {
    [this.#target, this.isPlaying, this.#restMs] = [target, isPlaying, 0];
    this.#schedule();
    this.#onChange();
  }

  #schedule(before?: number): void {
    cancelAnimationFrame(this.#frame);
    if (this.#target === null || !this.#isVisible) return;
    this.#frame = requestAnimationFrame((now) => {
      // A long gap means that the tab was hidden.
      this.#advance(Math.min(now - (before ?? now), 100) * this.speed);
      this.#schedule(now);
      this.#onChange();
    });
  }

  #advance(milliseconds: number): void {
    const target = this.#target ?? this.#position;
    this.#restMs -= milliseconds;
    if (this.#restMs > 0) return;
    if (this.#position === target) {
      [this.#position, this.#restMs] = [0, OPENING_REST_MS];
    } else if (this.#position < target) {
      const tilts = milliseconds / (this.#durations[this.step + 1] ?? 1);
      // Each rest is visited, so that listeners hear of every step.
      this.#position = Math.min(this.#position + tilts, this.step + 1);
    } else {
      const tilts = (milliseconds * REWIND_SPEED) / (this.#durations[Math.ceil(this.#position)] ?? 1);
      this.#position = Math.max(this.#position - tilts, target);
    }
    if (this.#position !== target) return;
    if (this.isPlaying && this.loops) this.#restMs = LOOP_REST_MS;
    else [this.#target, this.isPlaying] = [null, false];
  }
}
