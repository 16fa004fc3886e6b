const en = {
  title: "Tilt Lab: solve and watch tilt puzzles",
  purpose: "Solve the tilt puzzles of Baekjoon 13460 and 10218.",
  uses: {
    code: "Why is my solution wrong?",
    share: "Post a board",
    design: "Design a puzzle",
    search: "Show a search",
  },
  article: "Guide",
  screensLabel: "Screens",
  screens: { board: "Board", search: "Search", code: "My code", share: "Share" },
  notDownloaded: (cause: string) => `The solver could not be downloaded (${cause}).`,
  noEngine:
    "The solver could not start. Tilt Lab needs WebAssembly, and Safari 16.4, Chrome 111, Firefox 115 or later.",
  notStored: "This browser’s storage is full or blocked, so your work is not saved. The address holds the board.",
  ownShown: "Your own board is shown instead.",
  plainShown: "The board is shown without that option.",
  givesAway: "You are playing this board, and this screen would give its answer away.",
  backToGame: "Back to the game",
};

const ko: typeof en = {
  title: "Tilt Lab: 기울이기 퍼즐 풀이와 시뮬레이터",
  purpose: "백준 13460번 구슬 탈출과 10218번 미로를 풀어 줍니다.",
  uses: { code: "내 코드는 왜 틀릴까?", share: "글에 보드 넣기", design: "퍼즐 만들기", search: "탐색 과정 보기" },
  article: "해설",
  screensLabel: "화면",
  screens: { board: "보드", search: "탐색", code: "내 코드", share: "공유" },
  notDownloaded: (cause) => `풀이 엔진을 내려받지 못했습니다 (${cause}).`,
  noEngine:
    "풀이 엔진을 시작하지 못했습니다. WebAssembly가 되는 Safari 16.4, Chrome 111, Firefox 115 이상이 필요합니다.",
  notStored: "브라우저의 저장 공간이 가득 찼거나 막혀 있어 작업이 저장되지 않습니다. 보드는 주소에 담겨 있습니다.",
  ownShown: "대신 내 보드를 보여 줍니다.",
  plainShown: "그 옵션은 빼고 보드를 보여 줍니다.",
  givesAway: "지금 이 보드를 푸는 중입니다. 이 화면에는 답이 나옵니다.",
  backToGame: "이어서 풀기",
};

export const words = { en, ko };
