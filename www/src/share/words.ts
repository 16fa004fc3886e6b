const en = {
  where: "Where do you write?",
  platforms: { tistory: "Tistory", velog: "velog", github: "GitHub", notion: "Notion", site: "My own site" },
  advice: {
    tistory: "Tistory runs scripts: paste a snippet in HTML mode. Pictures work in any mode.",
    velog: "velog allows no script or frame, so use a picture, and add a link for readers who want to play.",
    github: "GitHub allows no script or frame, so use a picture, and add a link for readers who want to play.",
    notion: "Upload a picture, or type /embed and paste the embed address.",
    site: "Everything works here. The element fits the page best.",
  },
  what: "What to take",
  forms: {
    gif: "GIF",
    strip: "All steps",
    png: "Picture",
    element: "Live board",
    iframe: "Iframe",
    embed: "Embed address",
    link: "Link",
    file: "HTML file",
    input: "Judge input",
  },
  caption: "Caption",
  flags: { autoplay: "Autoplay", loop: "Loop", editable: "Readers can edit" },
  snippet: "Snippet",
  alt: "Alt text",
  download: (name: string, kilobytes: number) => `Download ${name} (${kilobytes} KB)`,
  getScript: "Download tilt-board.js",
  getFile: "Download the HTML file",
  fileAbout: "One file that plays anywhere, with no network.",
  making: "Making the GIF",
  cancel: "Cancel",
  again: "Make the GIF",
  local:
    "This playground runs on your own machine, so a link to it would be dead in a post. Give the address where you host it, or take a GIF, a picture or the HTML file, which need no address.",
  localScript:
    "This playground runs on your own machine, so readers cannot load its script. Download the script, upload it with your post, and put its address in src. Or give the address where you host Tilt Lab.",
  hosted: "Hosted address",
  notHosted: "Readers could not reach that address.",
  tooLong: (limit: number) => `A picture holds at most ${limit} tilts.`,
  steps: "Every step.",
  after: (step: string) => `Shown at “${step}”.`,
  noMoves: "No moves are shown.",
};

const ko: typeof en = {
  where: "어디에 쓰시나요?",
  platforms: { tistory: "티스토리", velog: "velog", github: "GitHub", notion: "노션", site: "내 사이트" },
  advice: {
    tistory:
      "티스토리에서는 스크립트를 쓸 수 있습니다. HTML 모드에 코드를 붙여 넣으세요. 그림은 어느 모드에서나 됩니다.",
    velog: "velog에는 스크립트나 iframe을 넣을 수 없습니다. 그림을 올리고, 직접 해 볼 독자를 위해 링크를 곁들이세요.",
    github: "GitHub에는 스크립트나 iframe을 넣을 수 없습니다. 그림을 올리고, 직접 해 볼 독자를 위해 링크를 곁들이세요.",
    notion: "그림을 올리거나, /embed를 입력하고 임베드 주소를 붙여 넣으세요.",
    site: "모든 방식을 쓸 수 있습니다. 움직이는 보드가 페이지에 가장 잘 어울립니다.",
  },
  what: "가져갈 형태",
  forms: {
    gif: "GIF",
    strip: "단계별 그림",
    png: "그림 한 장",
    element: "움직이는 보드",
    iframe: "iframe",
    embed: "임베드 주소",
    link: "링크",
    file: "HTML 파일",
    input: "문제 입력",
  },
  caption: "설명 문구",
  flags: { autoplay: "자동 재생", loop: "반복", editable: "독자가 편집 가능" },
  snippet: "붙여 넣을 코드",
  alt: "대체 텍스트",
  download: (name, kilobytes) => `${name} 내려받기 (${kilobytes}KB)`,
  getScript: "tilt-board.js 내려받기",
  getFile: "HTML 파일 내려받기",
  fileAbout: "인터넷 없이도 어디서나 열리는 파일 하나입니다.",
  making: "GIF 만드는 중",
  cancel: "취소",
  again: "GIF 만들기",
  local:
    "지금은 내 컴퓨터에서 실행 중이라 글에 넣은 링크가 열리지 않습니다. Tilt Lab을 올려 둔 주소를 입력하거나, 주소가 필요 없는 GIF, 그림, HTML 파일을 쓰세요.",
  localScript:
    "지금은 내 컴퓨터에서 실행 중이라 독자가 스크립트를 불러올 수 없습니다. 스크립트를 내려받아 블로그에 올리고 그 주소를 src에 넣거나, Tilt Lab을 올려 둔 주소를 입력하세요.",
  hosted: "올려 둔 주소",
  notHosted: "독자가 접속할 수 없는 주소입니다.",
  tooLong: (limit) => `그림에는 ${limit}번까지만 담을 수 있습니다.`,
  steps: "모든 단계를 차례로 보여 줍니다.",
  after: (step) => `“${step}” 장면입니다.`,
  noMoves: "기울이기 전의 모습입니다.",
};

export const words = { en, ko };
export type Form = keyof typeof en.forms;
export type Platform = keyof typeof en.platforms;
