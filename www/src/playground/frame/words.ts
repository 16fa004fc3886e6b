// Words that several features use.
const en = {
  kinds: { marble: "Marbles", maze: "Maze" },
  goals: {
    marble: "Tilt the tray, and everything rolls until it stops. Get red into the hole, and keep blue out.",
    maze: "The ball could be on any cell. Find one sequence of tilts that gets it out from all of them.",
  },
  otherLang: "한국어",
  theme: "Dark theme",
  loading: "Loading…",
  notLoaded: "This part could not be loaded. Check the connection, and reload the page.",
  visiting: "This board came from a link. Your own is untouched.",
  keep: "Keep this one",
  leave: "Back to mine",
  close: "Close",
  boards: "Boards",
  shareThis: "Embed",
  /** A narrow screen shows only the verb. */
  paste: { before: "", verb: "Paste", after: " a board" },
  showAnswer: "Show the answer",
};

const ko: typeof en = {
  kinds: { marble: "구슬", maze: "미로" },
  goals: {
    marble: "보드를 기울이면 구슬이 막힐 때까지 굴러갑니다. 파란 구슬은 두고 빨간 구슬만 구멍에 넣으세요.",
    maze: "공이 어느 칸에 있는지 모릅니다. 어디에 있든 빼낼 수 있는 순서 하나를 찾으세요.",
  },
  otherLang: "English",
  theme: "다크 모드",
  loading: "불러오는 중…",
  notLoaded: "이 부분을 불러오지 못했습니다. 연결을 확인하고 새로 고침해 주세요.",
  visiting: "링크로 받은 보드입니다. 내 보드는 그대로 있습니다.",
  keep: "내 보드로 가져오기",
  leave: "내 보드로 돌아가기",
  close: "닫기",
  boards: "목록",
  shareThis: "퍼가기",
  paste: { before: "보드 ", verb: "붙여넣기", after: "" },
  showAnswer: "답 보기",
};

export const words = { en, ko };
