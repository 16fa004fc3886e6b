// The words for arranging and sharing a list. They are apart from `words.ts`, which is in the first load.
import { count, digits } from "../../ui/i18n.ts";

const en = {
  move: (name: string) => `Move ${name}: drag, or press ↑ or ↓`,
  movedTo: (number: number, total: number) => `Moved to place ${number} of ${total}.`,
  rename: (name: string) => `Rename ${name}`,
  newName: "New name",
  done: "Done",
  notChanged: "The last change to this list could not be stored.",
  addToMine: "Add to Mine",
  added: (added: number, known: number) =>
    `${count(added, "board")} added.${known > 0 ? ` Mine already had ${digits(known)}.` : ""}`,
  notAdded: (failed: number) => `${count(failed, "board")} did not fit: this browser’s storage is full or blocked.`,
  export: "Export",
  share: "Share list",
  formLabel: "Share it as",
  forms: { puzzles: "Puzzles for a class", as_it_is: "As it is" },
  aboutForms: {
    puzzles: "Each board is a puzzle to solve. Names, marks and captions go with it, but no moves.",
    as_it_is: "Each board opens as it is here, with its moves and its answer.",
  },
  title: "Title (optional)",
  link: "Link to the list",
  tooLongForLink: "This list is too long for one link. Share it as a file.",
  getFile: "Download an offline HTML file",
};

const ko: typeof en = {
  move: (name) => `${name} 옮기기: 드래그하거나 ↑, ↓ 키를 누르세요`,
  movedTo: (number, total) => `${total}개 중 ${number}번째로 옮겼습니다.`,
  rename: (name) => `${name} 이름 바꾸기`,
  newName: "새 이름",
  done: "완료",
  notChanged: "이 목록에서 마지막으로 바꾼 내용을 저장하지 못했습니다.",
  addToMine: "내 보드에 추가",
  added: (added, known) =>
    `보드 ${digits(added)}개를 추가했습니다.${known > 0 ? ` ${digits(known)}개는 이미 있습니다.` : ""}`,
  notAdded: (failed) => `브라우저의 저장 공간이 가득 찼거나 막혀 있어 ${digits(failed)}개는 추가하지 못했습니다.`,
  export: "내보내기",
  share: "목록 공유",
  formLabel: "공유할 형태",
  forms: { puzzles: "수업용 퍼즐로", as_it_is: "지금 그대로" },
  aboutForms: {
    puzzles: "보드마다 직접 푸는 퍼즐이 됩니다. 이름, 표시, 캡션은 들어가고 기울이는 순서는 빠집니다.",
    as_it_is: "보드마다 기울이는 순서, 답과 함께 지금 모습 그대로 열립니다.",
  },
  title: "제목 (선택)",
  link: "목록 링크",
  tooLongForLink: "목록이 너무 길어 링크 하나에 담을 수 없습니다. 파일로 공유하세요.",
  getFile: "오프라인 HTML 파일 받기",
};

export const listWords = { en, ko };
