import { count, digits } from "../ui/i18n.ts";

/** 1 + 4 + 4×3 + … + 4×3⁹ */
const ALL_SEQUENCES = 118_097;

function span(seconds: number, [second, minute, hour]: ((amount: number) => string)[]): string | undefined {
  if (seconds < 90) return second?.(Math.ceil(seconds));
  return seconds < 5400 ? minute?.(Math.round(seconds / 60)) : hour?.(Math.round(seconds / 3600));
}

const en = {
  methods: { "breadth-first": "Breadth-first", "depth-first": "Depth-first", race: "Race" },
  method: "Method",
  recording: "Running both searches…",
  noFloor: "This maze has no floor, so there is nothing to search for.",
  play: "Run the search",
  pause: "Pause the search",
  step: "Step",
  stepBack: "Step back",
  stepOn: "Step forward",
  strides: {
    "breadth-first": {
      previousWin: "To the start",
      backOver: "Back a state",
      over: "Forward a state",
      nextWin: "To the end",
    },
    "depth-first": {
      previousWin: "To the win before, or the start",
      backOver: "Back over this subtree",
      over: "Step over this subtree",
      nextWin: "To the next win, or the end",
    },
    race: {
      previousWin: "Back to the first finish, or the start",
      backOver: "Half as far",
      over: "Twice as far",
      nextWin: "To the next finish",
    },
  },
  ways: { L: "left", U: "up", R: "right", D: "down" },
  tilts: (tilts: number) => count(tilts, "tilt"),
  balls: (balls: number) => count(balls, "ball"),
  state: (number: number) => `State ${digits(number)}`,
  win: "Win",
  close: "Close",
  language: "Language",
  copy: "Copy the whole solution",
  ownCode: {
    noBlock: "“code: next” lights the code block after this figure, but there is none.",
    noLines: "Say which lines to light, as in “lines: tilt=5-6; win=9”.",
    pastEnd: (line: number, lines: number) =>
      `“lines” names line ${line}, but the next code block has only ${count(lines, "line")}.`,
  },
  tree: "The search tree. Up and down choose a state, which plays the way there.",
  queue: (waiting: number): string => (waiting > 0 ? "The queue, oldest first" : "The queue is empty"),
  queueCount: (taken: number, waiting: number) => `${digits(taken)} taken · ${digits(waiting)} waiting`,
  visitCount: (visited: number) => `${digits(visited)} visited`,
  fourWays: (number: number) => `State ${digits(number)}, tilted four ways`,
  fates: {
    new: (number: number) => `new: ${number}`,
    seen: (number: number) => `seen: ${number}`,
    still: (_: number) => "no move",
    lost: (_: number) => "blue falls",
    won: (_: number) => "wins",
    untried: (_: number) => "",
  },
  breadth: {
    start: "The queue holds only the start, state 1. Each state will leave it in turn, and be tilted four ways.",
    take: (number: number, depth: number) =>
      `Take state ${digits(number)}, the oldest in the queue. It is ${count(depth, "tilt")} from the start.`,
    new: (way: string, number: number) =>
      `Tilting ${way} gives a state not seen before. It is state ${digits(number)}, and joins the back of the queue.`,
    seen: (way: string, number: number) =>
      `Tilting ${way} gives state ${digits(number)} again. That was reached in as few tilts or fewer, so it is not queued twice.`,
    still: (way: string, _: number) => `Tilting ${way} moves nothing. The state is the same, so it has been seen.`,
    lost: (way: string, _: number) =>
      `Tilting ${way} drops blue, which loses. Only this tilt is ruled out, and the search goes on.`,
    won: (way: string, tilts: number) => `Tilting ${way} wins, in ${count(tilts, "tilt")}.`,
    noneShorter: (depth: number) =>
      `Every way to tilt ${depth === 1 ? "once" : `up to ${depth} times`} is accounted for, with no win, so none is shorter.`,
    overTen: { marble: "13460 allows only ten, so it prints -1.", maze: "10218 allows only ten, so it prints XHAE." },
    ranDry: (states: number) =>
      `The queue is empty, and nothing has won. Only ${count(states, "state")} can be reached, so there is no answer.`,
    cutOff: (states: number) => `The record stops here, at ${count(states, "state")}, with no win so far.`,
  },
  depth: {
    start: (order: string) =>
      `From each state, try ${order}, but never the same way twice running. Nothing is remembered.`,
    deeper: (way: string, tilts: number) => `Tilt ${way}, and go deeper. That makes ${count(tilts, "tilt")}.`,
    still: (way: string) =>
      `Tilting ${way} moves nothing, but the method does not check, and goes deeper all the same.`,
    limit: (way: string) => `Tilt ${way}. That is the tenth tilt, with no win, so this branch ends.`,
    lost: (way: string) => `Tilting ${way} drops blue, so this branch ends.`,
    newBest: (way: string, tilts: number) =>
      `Tilting ${way} wins in ${count(tilts, "tilt")}, the best so far. The method goes on, as it keeps the shortest in the whole tree.`,
    noBetter: (way: string, tilts: number) =>
      `Tilting ${way} wins in ${count(tilts, "tilt")}, which is no better than the best so far.`,
    emptied: (way: string, tilts: number) =>
      `Tilting ${way} gets the last ball out, in ${count(tilts, "tilt")}. The method stops here, without asking whether fewer would do.`,
    backUp: (calls: number) =>
      `Every way from this state is tried, which took ${count(calls, "visit")}. Back up to the state before.`,
    done: (tilts: number) => `Every sequence is tried. The shortest win took ${count(tilts, "tilt")}.`,
    doneWithNone: "Every sequence is tried, and none wins within ten tilts.",
    stack: "The call stack, from the start",
    endings: { won: "wins", lost: "blue falls", limit: "the limit" },
    best: "Best so far",
    noBest: "None yet",
    thisState: "This very state",
    stateBefore: "The state before this tilt",
    met: (times: number) =>
      times === 0 ? "Met for the first time" : `Met ${times === 1 ? "once" : `${digits(times)} times`} already`,
    wasMet: (times: number) =>
      times === 0 ? "Was new on arrival" : `Met ${times === 1 ? "once" : `${digits(times)} times`} before this call`,
    backAtStart: "The start, with every way tried",
    visited: "States visited",
    different: (states: number) => `${digits(states)} different`,
  },
  race: {
    start:
      "Each search visits one state a tick, and leaves a dot: green for a state that is new to it, grey for a repeat.",
    midway: (isBreadthHome: boolean, pace: number, seconds: number) =>
      `${isBreadthHome ? "Breadth-first" : "Depth-first"} has stopped. At ${pace} states a second, the other would need ${span(
        seconds,
        ["second", "minute", "hour"].map((unit) => (amount) => count(amount, `more ${unit}`)),
      )}. Playing speeds up.`,
    end: (breadth: number, depth: number, different: number) =>
      `${digits(breadth)} against ${digits(depth)}. Depth-first met ${count(different, "different state")}, and ${digits(depth - different)} of its visits were repeats.`,
    tick: (tick: number) => `Tick ${digits(tick)}`,
    states: (states: number) => count(states, "state"),
    ahead: (states: number) => `It will visit ${count(states, "state")}`,
    repeats: (repeats: number) => (repeats === 0 ? "No repeats" : `${count(repeats, "repeat")} in all`),
    going: "Searching",
    goingWith: (tilts: number) => `Searching. Best so far: ${count(tilts, "tilt")}`,
    fewest: (tilts: number) => `Done: ${count(tilts, "tilt")}, the fewest`,
    first: (tilts: number) => `Done: ${count(tilts, "tilt")}, its first win`,
    noAnswer: "Done: there is no answer",
    noneInTen: "Done: none within ten tilts",
    cutOff: "The record stops here",
    whyTitle: "Why not 4¹⁰ = 1,048,576?",
    why: `No way is tried twice running, so after the first tilt there are three choices: 1 + 4 + 4×3 + … + 4×3⁹ = ${digits(ALL_SEQUENCES)} states at most.`,
    fewer: (visited: number, stopsAtWin: boolean) => {
      if (visited === ALL_SEQUENCES) return "Here no branch ends early, so it visits them all.";
      return `${stopsAtWin ? "It stops at its first win" : "A branch also ends when a marble falls"}, which leaves ${digits(visited)}.`;
    },
  },
};

const ko: typeof en = {
  methods: { "breadth-first": "BFS", "depth-first": "DFS", race: "비교" },
  method: "탐색 방법",
  recording: "BFS와 DFS를 실행하는 중…",
  noFloor: "빈칸이 없는 미로라서 탐색할 것이 없습니다.",
  play: "탐색 실행",
  pause: "탐색 일시 정지",
  step: "단계",
  stepBack: "한 단계 뒤로",
  stepOn: "한 단계 앞으로",
  strides: {
    "breadth-first": { previousWin: "처음으로", backOver: "한 상태 뒤로", over: "한 상태 앞으로", nextWin: "끝으로" },
    "depth-first": {
      previousWin: "이전 성공이나 처음으로",
      backOver: "이 서브트리 이전으로 돌아가기",
      over: "이 서브트리 건너뛰기",
      nextWin: "다음 성공이나 끝으로",
    },
    race: {
      previousWin: "먼저 끝난 시점이나 처음으로",
      backOver: "절반으로",
      over: "두 배로",
      nextWin: "다음 탐색이 끝나는 시점으로",
    },
  },
  ways: { L: "왼쪽", U: "위쪽", R: "오른쪽", D: "아래쪽" },
  tilts: (tilts) => `${digits(tilts)}회`,
  balls: (balls) => `공 ${digits(balls)}개`,
  state: (number) => `${digits(number)}번 상태`,
  win: "성공",
  close: "닫기",
  language: "언어",
  copy: "전체 풀이 복사",
  ownCode: {
    noBlock: "“code: next”는 이 그림 다음에 오는 코드 블록을 강조하는데, 코드 블록이 없습니다.",
    noLines: "“lines: tilt=5-6; win=9”처럼 강조할 줄을 적어 주세요.",
    pastEnd: (line, lines) => `“lines”에 ${line}번째 줄이 있지만, 다음 코드 블록은 ${lines}줄뿐입니다.`,
  },
  tree: "탐색 트리. 위아래 방향키로 상태를 고르면 거기까지 가는 길을 보여 줍니다.",
  queue: (waiting) => (waiting > 0 ? "큐 (먼저 들어온 순서)" : "큐가 비어 있습니다"),
  queueCount: (taken, waiting) => `꺼냄 ${digits(taken)} · 대기 ${digits(waiting)}`,
  visitCount: (visited) => `방문 ${digits(visited)}회`,
  fourWays: (number) => `${digits(number)}번 상태를 네 방향으로`,
  fates: {
    new: (number) => `새 상태 ${number}`,
    seen: (number) => `중복 ${number}`,
    still: () => "그대로",
    lost: () => "파랑 빠짐",
    won: () => "성공",
    untried: () => "",
  },
  breadth: {
    start: "큐에는 시작 상태인 1번만 있습니다. 상태를 차례로 꺼내 네 방향으로 기울여 봅니다.",
    take: (number, depth) =>
      `큐에서 맨 앞에 있는 ${digits(number)}번 상태를 꺼냅니다. ${depth > 0 ? `${depth}회 기울여 도달한 상태입니다.` : "아직 기울이기 전입니다."}`,
    new: (way, number) =>
      `${way}으로 기울이면 처음 보는 상태가 됩니다. ${digits(number)}번 상태로 큐 맨 뒤에 넣습니다.`,
    seen: (way, number) =>
      `${way}으로 기울이면 ${digits(number)}번 상태가 또 나옵니다. 같거나 더 적은 횟수로 이미 방문했으니 큐에 넣지 않습니다.`,
    still: (way) => `${way}으로는 아무것도 움직이지 않습니다. 같은 상태이니 이미 방문한 셈입니다.`,
    lost: (way) => `${way}으로 기울이면 파란 구슬이 빠집니다. 이 방향만 버리고 탐색은 계속합니다.`,
    won: (way, tilts) => `${way}으로 기울이면 ${tilts}회 만에 성공합니다.`,
    noneShorter: (depth) => `${depth}회 이하로 기울이는 경우는 모두 확인했고 성공이 없었으니 이것이 최단입니다.`,
    overTen: {
      marble: "13460번은 10회까지만 허용하므로 -1을 출력합니다.",
      maze: "10218번은 10회까지만 허용하므로 XHAE를 출력합니다.",
    },
    ranDry: (states) =>
      `큐가 비었는데 성공이 없습니다. 도달할 수 있는 상태는 ${digits(states)}개가 전부이므로 답이 없습니다.`,
    cutOff: (states) => `아직 성공하지 못했지만 상태 ${digits(states)}개에서 기록을 멈췄습니다.`,
  },
  depth: {
    start: (order) =>
      `상태마다 ${order} 순서로 기울입니다. 같은 방향을 연달아 쓰지 않고, 지나온 상태는 기억하지 않습니다.`,
    deeper: (way, tilts) => `${way}으로 기울이고 한 단계 더 들어갑니다. 지금까지 ${tilts}회입니다.`,
    still: (way) => `${way}으로는 아무것도 움직이지 않지만, 이 방법은 확인하지 않고 그대로 더 들어갑니다.`,
    limit: (way) => `${way}으로 기울입니다. 10회를 다 쓰고도 성공하지 못했으니 이 가지는 여기서 끝납니다.`,
    lost: (way) => `${way}으로 기울이면 파란 구슬이 빠지므로 이 가지는 여기서 끝납니다.`,
    newBest: (way, tilts) =>
      `${way}으로 기울이면 ${tilts}회 만에 성공합니다. 지금까지 가장 짧지만, 트리 전체에서 최솟값을 찾으려고 계속합니다.`,
    noBetter: (way, tilts) => `${way}으로 기울이면 ${tilts}회 만에 성공하지만, 지금까지의 기록보다 짧지 않습니다.`,
    emptied: (way, tilts) =>
      `${way}으로 기울이면 ${tilts}회 만에 마지막 공이 빠집니다. 더 짧은 답이 있는지는 따지지 않고 여기서 멈춥니다.`,
    backUp: (calls) => `이 상태에서는 모든 방향을 확인했습니다(방문 ${digits(calls)}회). 바로 앞 상태로 돌아갑니다.`,
    done: (tilts) => `모든 경우를 확인했습니다. 최소 횟수는 ${tilts}회입니다.`,
    doneWithNone: "모든 경우를 확인했지만 10회 안에 성공하는 경우는 없습니다.",
    stack: "호출 스택 (시작부터)",
    endings: { won: "성공", lost: "파랑 빠짐", limit: "10회 제한" },
    best: "현재 최솟값",
    noBest: "아직 없음",
    thisState: "지금 이 상태는",
    stateBefore: "기울이기 전 상태는",
    met: (times) => (times === 0 ? "처음 만났습니다" : `이미 ${digits(times)}회 만났습니다`),
    wasMet: (times) => (times === 0 ? "들어올 때는 처음이었습니다" : `이 호출 전에 ${digits(times)}회 만났습니다`),
    backAtStart: "탐색을 마친 시작 상태입니다",
    visited: "방문 횟수",
    different: (states) => `서로 다른 상태 ${digits(states)}개`,
  },
  race: {
    start:
      "두 탐색이 한 단계에 상태를 하나씩 방문하며 점을 찍습니다. 처음 보는 상태는 초록, 또 만난 상태는 회색입니다.",
    midway: (isBreadthHome, pace, seconds) =>
      `${isBreadthHome ? "BFS" : "DFS"}는 끝났습니다. 1초에 ${pace}개씩이라면 다른 쪽은 ${span(
        seconds,
        ["초", "분", "시간"].map((unit) => (amount) => amount + unit),
      )} 더 걸립니다. 재생은 점점 빨라집니다.`,
    end: (breadth, depth, different) =>
      `${digits(breadth)} 대 ${digits(depth)}. DFS가 만난 서로 다른 상태는 ${digits(different)}개이고, ${digits(depth - different)}회는 중복 방문이었습니다.`,
    tick: (tick) => `${digits(tick)}단계`,
    states: (states) => `상태 ${digits(states)}개`,
    ahead: (states) => `끝까지 가면 ${digits(states)}회 방문`,
    repeats: (repeats) => (repeats === 0 ? "중복 방문 없음" : `중복 방문 총 ${digits(repeats)}회`),
    going: "탐색 중",
    goingWith: (tilts) => `탐색 중. 현재 최솟값 ${tilts}회`,
    fewest: (tilts) => `완료: 최소 ${tilts}회`,
    first: (tilts) => `완료: 처음 찾은 답은 ${tilts}회`,
    noAnswer: "완료: 답이 없습니다",
    noneInTen: "완료: 10회 안에는 없습니다",
    cutOff: "기록은 여기까지입니다",
    whyTitle: "왜 4¹⁰ = 1,048,576이 아닐까요?",
    why: `같은 방향을 연달아 쓰지 않으므로 두 번째부터는 세 갈래뿐입니다. 많아야 1 + 4 + 4×3 + … + 4×3⁹ = ${digits(ALL_SEQUENCES)}개입니다.`,
    fewer: (visited, stopsAtWin) => {
      if (visited === ALL_SEQUENCES) return "이 보드에서는 일찍 끝나는 가지가 없어 전부 방문합니다.";
      return `${stopsAtWin ? "처음 성공하면 멈추므로" : "구슬이 빠진 가지는 거기서 끝나므로"} ${digits(visited)}개가 남습니다.`;
    },
  },
};

export const words = { en, ko };
