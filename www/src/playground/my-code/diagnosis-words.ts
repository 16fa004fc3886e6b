// Findings, advice and patterns in Korean. Their English comes from Rust, which the command shares.
import type { Direction } from "../../engine/core.ts";
import type { Advice, Finding, Pattern, Trait, Worded } from "../../engine/tools.ts";
import { words as playerWords } from "../../player/view/words.ts";
import { type Lang, type Wordings, word } from "../../ui/i18n.ts";

const koreanFindings: Wordings<Finding> = {
  right: () => "",
  no_output: () => "출력이 없습니다.",
  no_sequence: () => "횟수만 있고 순서가 없습니다.",
  unreadable: ({ word }) => `이 문제의 출력 형식에 맞지 않습니다: “${word}”`,
  extra_output: ({ word }) => `답은 맞지만 뒤에 다른 출력이 더 있습니다: “${word}”`,
  missed_answer: ({ fewest }) => `답이 없다고 했지만 ${fewest}회면 됩니다.`,
  no_answer_exists: ({ limit }) => `답이 있다고 했지만 ${limit ? `${limit}회 안에는` : "어떻게 해도"} 안 됩니다.`,
  wrong_count: ({ fewest, tilts }) => `${tilts}회라고 했지만 최소 횟수는 ${fewest}회입니다.`,
  length_mismatch: ({ tilts, length }) => `횟수는 ${tilts}회인데 순서는 ${length}글자입니다.`,
  too_long: ({ length }) => `성공하는 순서지만 ${length}회라 10회를 넘습니다.`,
  loses: ({ step }) => `${step}번째에 파란 구슬이 빠집니다.`,
  several_answers: () => "답을 여러 번 출력합니다.",
  wrong_word_for_none: ({ word, due }) => `답이 없을 때의 출력은 ${due}인데 다른 것을 출력합니다: “${word}”`,
  red_stays: () => "순서가 끝나도 빨간 구슬이 남아 있습니다.",
  balls_left: ({ balls }) => `순서가 끝나도 공이 있을 수 있는 칸이 ${balls}개 남습니다.`,
};

const koreanAdvice: Record<Advice, string> = {
  input_ignored:
    "프로그램이 표준 입력을 읽지 않습니다. input.txt 같은 파일을 여는 줄이나 코드에 직접 적은 보드가 있는지 찾아 지우세요.",
  extra_output: "답 말고도 다른 것을 출력해서 채점에서는 틀립니다. 디버깅용 출력을 지우거나 표준 오류로 보내세요.",
  no_output: "아무것도 출력하지 않고 끝납니다. 풀이 함수를 호출했는지, 답이 없을 때도 출력하는지 확인하세요.",
  other_problem: "다른 문제의 답을 출력하고 있습니다.",
  cannot_start: "모든 입력에서 오류가 나므로 특정 보드 탓이 아닙니다. 오류 메시지를 확인하세요.",
  second_answer:
    "답을 출력한 뒤에도 계속 실행되어 답을 또 출력합니다. 출력한 직후에 return하거나 종료하세요. break는 가장 안쪽 반복문만 빠져나갑니다.",
  wrong_word_for_none:
    "답이 없을 때 문제에서 정한 것과 다른 값을 출력합니다. 탐색이 어떻게 끝나든 -1(13459번은 0, 10218번은 XHAE)을 출력하세요.",
  output_to_file:
    "답을 파일에 쓰고 있는데 채점 서버는 표준 출력만 읽습니다. output.txt 같은 파일을 여는 줄을 지우세요.",
  never_ends:
    "금방 풀려야 할 보드에서도 끝나지 않으므로 무한 루프일 가능성이 큽니다. 구슬을 굴리는 반복문처럼 조건이 바뀌지 않는 곳을 찾아보세요.",
  too_slow:
    "쉬운 보드는 끝내지만 일부 보드에서는 너무 느립니다. 이미 방문한 상태는 건너뛰고, 제한 횟수에서 탐색이 멈추는지 확인하세요.",
  right_but_slow:
    "끝까지 실행된 보드는 모두 맞았지만 어려운 보드에서는 너무 느립니다. 이미 방문한 상태는 건너뛰고, 제한 횟수에서 탐색이 멈추는지 확인하세요.",
};

const wayName = (way: string) => playerWords.ko.directions[way as Direction];

/** Each comes before the word 보드. */
const koreanTraits: Wordings<Trait> = {
  later_in_input: () => "입력에서 다른 미로 뒤에 나오는",
  both_can_fall: () => "두 구슬이 함께 빠질 수 있는",
  blue_can_fall: () => "파란 구슬이 빠질 수 있는",
  impossible: () => "답이 아예 없는",
  over_ten: () => "정답이 10을 넘는",
  none_within_ten: () => "10회 안에는 답이 없는",
  solvable: () => "10회 안에 답이 있는",
  needs: ({ tilts }) => `정답이 ${tilts}인`,
  needs_at_least: ({ tilts }) => `정답이 ${tilts} 이상인`,
  wider_than_tall: () => "가로가 더 긴",
  taller_than_wide: () => "세로가 더 긴",
  not_square: () => "정사각형이 아닌",
  full_size: () => "10×10 크기인",
  rows_at_least: ({ rows }) => `${rows}행 이상인`,
  columns_at_least: ({ columns }) => `${columns}열 이상인`,
  marbles_meet: () => "푸는 도중 두 구슬이 부딪히는",
  red_waits: () => "파란 구슬만 움직이는 수가 필요한",
  reverses: () => "기울였다가 곧바로 되돌아가야 하는",
  tilts: ({ way }) => `${wayName(way)}으로 기울여야 하는`,
  ends_with: ({ way }) => `마지막에 ${wayName(way)}으로 기울이는`,
  rolls_at_least: ({ cells }) => `한 번에 ${cells}칸 이상 굴러가는`,
  exit_on: ({ side }) => `출구가 ${wayName(side)}에 있는`,
};

/** A lower and an upper bound on the answer read better as one range. */
function joinKoreanTraits(traits: Trait[]): string {
  const lowerBound = traits.find((trait) => trait.code === "needs_at_least");
  const isWithinTen = traits.some((trait) => trait.code === "solvable");
  if (lowerBound && isWithinTen) return `정답이 ${lowerBound.tilts}~10인`;
  return traits.map((trait) => word(koreanTraits, trait)).join(", ");
}

const koreanPatterns: Wordings<Pattern> = {
  on_boards({ with: first, and, wrong, boards, others_wrong, others }) {
    const traits = joinKoreanTraits(and ? [and, first] : [first]);
    const rest = others_wrong === 0 ? "에서는 모두 맞습니다" : ` 중에서는 ${others_wrong}개에서 틀립니다`;
    return `${traits} 보드 ${boards}개${wrong === boards ? "에서는 모두" : ` 중 ${wrong}개에서`} 틀리고, 나머지 ${others}개${rest}.`;
  },
  off_by: ({ by, wrong }) =>
    `틀린 답 ${wrong}개가 모두 정답보다 정확히 ${Math.abs(by)}만큼 ${by > 0 ? "큽니다" : "작습니다"}.`,
  too_high: ({ wrong }) => `틀린 답 ${wrong}개가 모두 정답보다 크거나, 답이 없다고 합니다.`,
  too_low: ({ wrong }) => `틀린 답 ${wrong}개가 모두 실제보다 빨리 성공한다고 합니다.`,
  misses_answers: ({ wrong }) => `틀린 답 ${wrong}개가 모두 답이 있는데 없다고 합니다.`,
  never_answers: ({ wrong }) =>
    `답이 있는 보드가 ${wrong}개인데 한 번도 답을 찾지 못합니다. 구멍을 검사하는 곳을 확인하세요. 구멍은 숫자 0이 아니라 영문 O입니다.`,
  invents_answers: ({ wrong }) => `틀린 답 ${wrong}개가 모두 답이 없어야 하는데 있다고 합니다.`,
};

export function describeFinding(finding: Finding, english: string, lang: Lang): string {
  return lang === "ko" || finding.code === "right" ? word(koreanFindings, finding) : english;
}

export function describeAdvice({ value, english }: Worded<Advice>, lang: Lang): string {
  return lang === "ko" ? koreanAdvice[value] : english;
}

export function describeTrait({ value, english }: Worded<Trait>, lang: Lang): string {
  return lang === "ko" ? word(koreanTraits, value) : english;
}

export function describePattern({ value, english }: Worded<Pattern>, lang: Lang): string {
  return lang === "ko" ? word(koreanPatterns, value) : english;
}
