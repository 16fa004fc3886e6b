import type { Mistake } from "../../engine/page.ts";
import type { Finding, MistakeExample } from "../../engine/tools.ts";
import { type Lang, type Wordings, word } from "../../i18n.ts";

const en = {
  printed: "My program printed…",
  closed: "The Baekjoon judge closed in April 2026. CodeTree’s “2개의 사탕” has the same input and output as 13460.",
  problem: "Problem",
  output: "Its output for this board",
  check: "Check",
  right: "Right.",
  wrong: "Wrong.",
  expected: "A right output:",
  causes: "These mistakes give this very output:",
  noCause: "No mistake in the catalogue gives this output.",
  catalogue: "Common mistakes",
  mistake: "Mistake",
  groups: { marble: "Marbles", maze: "Maze" },
  rightRun: "Right",
  mistakenRun: "With the mistake",
  prints: (output: string) => `prints ${output}`,
  goesNoFurther: "The program goes no further.",
  playBoth: "Play both",
  load: "Open this board",
  pack: "Test pack",
  packAbout: "Small inputs with expected outputs. Between them they expose every mistake above.",
  download: (problem: string) => `Download for ${problem} (.zip)`,
  anySequence: "Where an output holds a sequence, any other valid one is right too.",
  stress: "To hunt for other bugs, the tiltlab command runs your program on thousands of boards:",
};

const ko: typeof en = {
  printed: "내 프로그램의 출력 확인",
  closed: "백준 온라인 저지는 2026년 4월에 문을 닫았습니다. 코드트리의 “2개의 사탕”은 13460번과 입출력이 같습니다.",
  problem: "문제",
  output: "이 보드에서 나온 출력",
  check: "확인",
  right: "맞았습니다.",
  wrong: "틀렸습니다.",
  expected: "올바른 출력:",
  causes: "이런 실수를 하면 바로 이 출력이 나옵니다.",
  noCause: "목록에 있는 실수로는 이 출력이 나오지 않습니다.",
  catalogue: "자주 하는 실수",
  mistake: "실수",
  groups: { marble: "구슬", maze: "미로" },
  rightRun: "올바른 풀이",
  mistakenRun: "실수한 풀이",
  prints: (output) => `출력 ${output}`,
  goesNoFurther: "프로그램은 여기서 더 나아가지 않습니다.",
  playBoth: "나란히 재생",
  load: "이 보드 열기",
  pack: "반례 모음",
  packAbout: "작은 입력과 정답 출력입니다. 위의 실수는 모두 이 중 하나에서 걸립니다.",
  download: (problem) => `${problem}번용 내려받기 (.zip)`,
  anySequence: "순서를 출력하는 문제는 조건에 맞는 다른 순서도 정답입니다.",
  stress: "다른 버그는 tiltlab 명령으로 찾을 수 있습니다. 내 프로그램을 보드 수천 개에 돌려 봅니다.",
};

export const words = { en, ko };

// The English for findings and mistakes comes from Rust, which the command shares.
const koreanFindings: Wordings<Finding> = {
  right: () => "",
  no_output: () => "출력이 없습니다.",
  no_sequence: () => "횟수만 있고 순서가 없습니다.",
  unreadable: ({ word }) => `이 문제의 출력 형식에 맞지 않습니다: “${word}”`,
  extra_output: ({ word }) => `답은 맞지만 뒤에 다른 출력이 더 있습니다: “${word}”`,
  missed_answer: ({ fewest }) => `답이 없다고 했지만 ${fewest}번이면 됩니다.`,
  no_answer_exists: ({ limit }) => `답이 있다고 했지만 ${limit ? `${limit}번 안에는` : "어떻게 해도"} 안 됩니다.`,
  wrong_count: ({ fewest, tilts }) => `${tilts}번이라고 했지만 최소 횟수는 ${fewest}번입니다.`,
  length_mismatch: ({ tilts, length }) => `횟수는 ${tilts}번인데 순서는 ${length}글자입니다.`,
  too_long: ({ length }) => `성공하는 순서지만 ${length}번이라 10번을 넘습니다.`,
  loses: ({ step }) => `${step}번째에 파란 구슬이 빠집니다.`,
  red_stays: () => "순서가 끝나도 빨간 구슬이 남아 있습니다.",
  balls_left: ({ balls }) => `순서가 끝나도 공이 있을 수 있는 칸이 ${balls}개 남습니다.`,
};

const koreanMistakes: Record<Mistake, [title: string, explanation: string]> = {
  visited_red_only: [
    "방문 체크를 빨간 구슬로만 함",
    "빨간 구슬이 같은 칸에 돌아와도 파란 구슬의 위치가 다르면 새로운 상태입니다. visited[빨강 행][빨강 열][파랑 행][파랑 열]처럼 둘을 함께 기록하세요.",
  ],
  separate_visited: [
    "구슬마다 방문 배열을 따로 둠",
    "두 구슬이 각각 그 칸에 가 본 적이 있어도 동시에 있었던 것은 아닐 수 있습니다. 두 위치의 쌍을 하나로 기록하세요.",
  ],
  eleventh_tilt: [
    "11번째 기울이기를 허용함",
    "10번 만에 도착한 상태를 한 번 더 기울여서, 11번이 필요한 보드에도 답을 냅니다. 횟수가 10이 되면 기울이기 전에 멈추세요.",
  ],
  tenth_not_tried: [
    "10번째 기울이기를 해 보지 않음",
    "10번까지 기울일 수 있는데 9번에서 멈춥니다. 횟수를 0부터 세는지 1부터 세는지 확인하세요.",
  ],
  red_checked_first: [
    "파란 구슬보다 빨간 구슬을 먼저 확인함",
    "한 번 기울여 둘 다 빠지면 실패입니다. 두 구슬을 끝까지 굴린 뒤 파란 구슬부터 확인하세요.",
  ],
  fallen_red_blocks: [
    "빠진 빨간 구슬이 파란 구슬을 막음",
    "빨간 구슬을 구멍 칸에 그대로 두어서, 따라 빠져야 할 파란 구슬이 그 앞에서 멈춥니다. 빠진 구슬은 아무것도 막지 않습니다.",
  ],
  marbles_overlap: [
    "두 구슬이 한 칸에 겹침",
    "구슬을 각각 혼자 있는 것처럼 굴리기만 합니다. 같은 칸에 멈추면 더 멀리서 온 구슬을 한 칸 뒤로 물리세요.",
  ],
  fixed_marble_first: [
    "항상 같은 구슬부터 움직임",
    "그 구슬이 뒤에 있으면 곧 굴러갈 구슬에 막혀 멈춥니다. 방향에 따라 앞에 있는 구슬부터 움직이세요.",
  ],
  rear_marble_first: [
    "뒤에 있는 구슬부터 움직임",
    "먼저 움직일 구슬을 고르는 비교가 반대여서 뒤의 구슬이 너무 일찍 멈춥니다. 앞에 있는 구슬부터 움직이세요.",
  ],
  wrong_marble_steps_back: [
    "겹쳤을 때 엉뚱한 구슬을 물림",
    "같은 칸에 멈췄을 때 앞에 있던 구슬을 물려서 두 구슬이 서로를 통과합니다. 더 멀리서 온 구슬을 물리세요.",
  ],
  gives_up_on_blue: [
    "파란 구슬이 빠지면 탐색을 끝냄",
    "파란 구슬이 빠지면 그 방향 하나만 버리면 됩니다. return이나 break가 아니라 continue를 쓰세요.",
  ],
  skips_still_red: [
    "빨간 구슬이 그대로면 건너뜀",
    "파란 구슬만 움직여 길을 비켜 주어야 할 때가 있습니다. 둘 다 움직이지 않을 때만 건너뛰세요.",
  ],
  ten_limit_kept: [
    "10번 제한을 그대로 둠",
    "15653번에는 횟수 제한이 없습니다. 제한을 없애도 방문 체크 덕분에 탐색은 끝납니다.",
  ],
  maze_eleventh_tilt: [
    "11번째 기울이기를 허용함",
    "11번이 필요한 미로에 XHAE 대신 순서를 출력합니다. 순서가 열 글자가 되면 더 붙이기 전에 멈추세요.",
  ],
  maze_tenth_not_tried: [
    "10번째 기울이기를 해 보지 않음",
    "10번까지 기울일 수 있습니다. 깊이를 검사하기 전에 공이 모두 빠졌는지부터 확인해야 10번째를 놓치지 않습니다.",
  ],
  never_reverses: [
    "반대 방향으로는 기울이지 않음",
    "구슬 문제에서는 괜찮지만 미로에서는 틀립니다. 한쪽으로 기울였다가 반대로 기울이면 양쪽의 공이 모두 빠질 수 있습니다. 같은 방향을 연달아 쓰는 것만 막으세요.",
  ],
};

export function describeFinding(finding: Finding, english: string, lang: Lang): string {
  return lang === "ko" || finding.code === "right" ? word(koreanFindings, finding) : english;
}

export function describeMistake({ mistake, title, explanation }: MistakeExample, lang: Lang): [string, string] {
  return lang === "ko" ? koreanMistakes[mistake] : [title, explanation];
}
