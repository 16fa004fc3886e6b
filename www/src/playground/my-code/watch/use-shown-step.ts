// Where the viewer is in a watched run. The editor and the watch both show it.
import { useEffect, useState } from "preact/hooks";
import type { Moment } from "../../../engine/tools.ts";
import type { Analysis } from "../recording/order.ts";
import type { CodeState } from "../state.ts";
import { analysisIn, currentWatching } from "../watching.ts";

export interface ShownStep {
  analysis: Analysis;
  step: number;
  moment: Moment;
  /** The line that ran just before, and so changed the variables. */
  lineBefore: number | undefined;
}

/** Until the viewer steps, a watch is at its false step. */
export function wantedStep({ watchedStep }: CodeState, { falseStep, lastStep }: Analysis): number {
  return Math.min(watchedStep ?? falseStep?.step ?? 0, lastStep);
}

/** A moment comes from the worker, so the one before stays until it has arrived. */
export function useShownStep(page: CodeState): ShownStep | null {
  const analysis = analysisIn(currentWatching(page));
  const step = analysis ? wantedStep(page, analysis) : 0;
  const [shown, setShown] = useState<ShownStep | null>(null);
  useEffect(() => {
    if (!analysis) return;
    let isWanted = true;
    // It fails only for an analysis that has just been dropped.
    const fetchMoment = (at: number) => analysis.moment(at).catch(() => null);
    void Promise.all([fetchMoment(step), step > 0 ? fetchMoment(step - 1) : null]).then(([moment, before]) => {
      if (isWanted && moment) setShown({ analysis, step, moment, lineBefore: before?.line });
    });
    return () => {
      isWanted = false;
    };
  }, [analysis, step]);
  return shown?.analysis === analysis ? shown : null;
}
