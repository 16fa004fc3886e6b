// The words around a known mistake's run and the right one beside it.
import type { SideBySide } from "../../../engine/tools.ts";
import { nthTilt } from "./words.ts";

const en = {
  rightRun: "Correct",
  mistakenRun: "With the mistake",
  outputs: "Prints",
  partings: {
    rules: (step: number) => `The runs part at tilt ${step}: the same tilt has another result.`,
    loss_missed: (step: number) =>
      `The runs part at tilt ${step}: blue falls, which loses, and the program overlooks it.`,
    past_limit: (step: number) => `The runs part at tilt ${step}, which the limit does not allow.`,
    stopped_early: (step: number) => `The runs part at tilt ${step}: the program has stopped searching before it.`,
    skipped: (step: number) => `The runs part at tilt ${step}: it turns straight back, which the program never tries.`,
    red_still: (step: number) =>
      `The runs part after tilt ${step}: only blue has moved, so the program goes no further.`,
    dropped: (step: number) =>
      `The runs part after tilt ${step}: the program takes this state for one that it has seen, and drops it.`,
    reached_before: (step: number) =>
      `The runs part after tilt ${step}: the program has been here by a longer way, so it drops the short one.`,
    gave_up: (step: number) => `The program tries a way that drops blue at tilt ${step}, and ends its whole search.`,
    broke_off: (step: number) =>
      `The runs part at tilt ${step}: the program first tries a direction that drops blue, and skips the ones after it.`,
    other_way: (step: number) => `The runs part at tilt ${step}: the program does not keep the shortest way.`,
  },
  falseWin: (step: number) => `The program then takes tilt ${step} for a win.`,
  falseWinThere: "That tilt is taken for a win.",
  lossMissed: "Blue is ignored",
  takenForWin: "Taken for a win",
  /** How a mistaken run ends, if not in a win. */
  endings: {
    rules: "Misses the win",
    stopped_early: "Stops too soon",
    skipped: "Never turns back",
    red_still: "Skipped",
    dropped: "Dropped as seen",
    reached_before: "Dropped as seen",
    gave_up: "Gives up",
    broke_off: "Skips the rest",
  } as Partial<Record<SideBySide["parting"], string>>,
};

const ko: typeof en = {
  rightRun: "올바른 풀이",
  mistakenRun: "실수한 풀이",
  outputs: "출력",
  partings: {
    rules: (step) => `${nthTilt(step)}부터 달라집니다. 똑같이 기울였는데 결과가 다릅니다.`,
    loss_missed: (step) => `${nthTilt(step)}부터 달라집니다. 파란 구슬이 빠져 실패인데 프로그램은 그냥 넘어갑니다.`,
    past_limit: (step) => `${nthTilt(step)}부터 달라집니다. 제한을 넘었는데도 더 기울입니다.`,
    stopped_early: (step) => `${nthTilt(step)}부터 달라집니다. 프로그램은 그 전에 탐색을 멈춥니다.`,
    skipped: (step) => `${nthTilt(step)}부터 달라집니다. 곧바로 되돌아가야 하는데 프로그램은 해 보지 않습니다.`,
    red_still: (step) => `${nthTilt(step)} 다음부터 달라집니다. 파란 구슬만 움직여서 프로그램은 이 상태를 건너뜁니다.`,
    dropped: (step) => `${nthTilt(step)} 다음부터 달라집니다. 프로그램은 이 상태를 방문한 것으로 착각하고 건너뜁니다.`,
    reached_before: (step) =>
      `${nthTilt(step)} 다음부터 달라집니다. 프로그램은 먼 길로 이 상태에 먼저 와 보았기 때문에 짧은 길을 건너뜁니다.`,
    gave_up: (step) => `프로그램은 ${nthTilt(step)}에서 파란 구슬이 빠지는 길을 만나자 탐색 전체를 끝냅니다.`,
    broke_off: (step) =>
      `${nthTilt(step)}부터 달라집니다. 프로그램은 파란 구슬이 빠지는 방향을 먼저 만나고, 남은 방향을 건너뜁니다.`,
    other_way: (step) => `${nthTilt(step)}부터 달라집니다. 프로그램은 최단 경로를 놓칩니다.`,
  },
  falseWin: (step) => `그러고는 ${nthTilt(step)}를 성공으로 칩니다.`,
  falseWinThere: "그리고 이것을 성공으로 칩니다.",
  lossMissed: "파란 구슬 무시",
  takenForWin: "성공으로 착각",
  endings: {
    rules: "성공을 놓침",
    stopped_early: "너무 일찍 멈춤",
    skipped: "되돌아가지 않음",
    red_still: "건너뜀",
    dropped: "방문한 것으로 착각",
    reached_before: "방문했다며 건너뜀",
    gave_up: "탐색 포기",
    broke_off: "남은 방향을 건너뜀",
  },
};

export const causeWords = { en, ko };
