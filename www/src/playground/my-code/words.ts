import { count, digits } from "../../ui/i18n.ts";

const en = {
  problem: "Problem",
  language: "Language",
  yourCode: "Your code",
  pasteHere: "Paste or drop a solution in Python, C++, C, JavaScript or Java",
  editorKeys: "Esc then Tab leaves. Ctrl+Enter runs.",
  limitAtLine: "The page cannot run this line as a judge would.",
  openFile: "Open a file",
  unreadable: "That file could not be read, so the code is as it was.",
  tryWrong: "Try a wrong solution",
  exampleComment: "An example: a solution to 13460 with one common mistake.",
  yoursIsKept: "Your own code is kept, under “Other programs of yours”.",
  earlierPrograms: (programs: number) => `Other programs of yours (${programs})`,
  lines: (lines: number) => count(lines, "line"),
  tooLong: (kilobytes: number) => `That is over the limit of ${kilobytes} KB, so the code is as it was.`,
  run: "Run",
  runFetching: (language: string, megabytes: number) => `Run (first loads ${language}, ${megabytes} MB)`,
  stop: "Stop",
  welcome: "Why is my solution wrong?",
  welcomeWhat:
    "Paste it, and press Run. It is tried on up to 2,000 boards. If it fails, you get a small board on which it does, and the likely cause.",
  welcomePrivate: "It runs in this browser, just as you wrote it. Your code is saved here, and is sent nowhere.",
  closed: "The Baekjoon judge closed in April 2026. CodeTree’s “2개의 사탕” has the same input and output as 13460.",
  stages: {
    downloading: "Fetching the language…",
    starting: "Starting…",
    compiling: "Compiling…",
    hunting: (boards: number) => `Right on ${count(boards, "board")} so far…`,
    explaining: (boards: number) => `It has failed. Looking for why, with ${count(boards, "board")} so far…`,
  },
  stopped: (boards: number) => `Stopped after ${count(boards, "board")}, with no verdict.`,
  notHosted:
    "This copy of Tilt Lab is hosted without its runtimes, so it cannot run Python, C or C++. JavaScript, Java and everything below still work.",
  blocked:
    "This site does not let the sandbox start, so no program can run here. Its owner can allow that by serving sandbox.html with no Content-Security-Policy. Java and everything below still work.",
  silent: "The language stopped answering, perhaps for lack of memory. Close other tabs, and press Run again.",
  notFetched: (cause: string) => `The language could not be fetched (${cause}). Press Run to try again.`,
  notStarted: (cause: string) => `The language could not be started in this browser (${cause}).`,
  stale: "This is about the code as it was. Run again: the boards that failed are tried first.",
  java: {
    title: "Java runs on your own JDK",
    first: "Put this file in the folder of your solution, whatever its class is called.",
    download: (problem: string) => `Download TiltlabRunner.java for ${problem}`,
    second: "There, run this. It tries your main on 300 inputs, and changes none of your files.",
    third: "Paste what it prints",
    toFindStep: "To see your program’s first false step, run this new runner in the same way, and paste once more.",
    downloadRecording: "Download a runner that records it",
    notRecorded: "Your program’s steps could not be recorded, so it cannot be watched. The verdict is not affected.",
    otherCode:
      "This is about the code as it was when the runner ran, not the code in the editor. Save that, and run it again.",
    otherProblem: (ran: string, chosen: string) => `This is about ${ran}. For ${chosen}, download the runner again.`,
    judgedAgain: (ran: string, chosen: string) =>
      `The runs on ${ran}’s inputs are judged here as ${chosen}. To try ${chosen}’s own inputs, download the runner again.`,
    faults: {
      not_found: "The runner’s text starts with TILTLAB, and that is not in here.",
      cut_short: "The text is cut short. It ends with END.",
      other_release: "That is from another version of the runner. Download it again.",
    },
  },
  printed: "Or check one output",
  checkedAs: (problem: string) => `Run your program on this board, as ${problem}.`,
  output: "Its output for this board",
  check: "Check",
  right: "Right.",
  rightWithin: "The answer in it is right.",
  wrong: "Wrong.",
  rightOfMazes: (right: number, mazes: number) => `${right} of the ${mazes} pasted mazes are right.`,
  mazeNumber: (number: number) => `Maze ${number}:`,
  aRightOutput: "A right output:",
  runForCause: "One output is too little to name a cause. Run your whole program, above, to find it.",
  catalogue: "Common mistakes",
  mistake: "Mistake",
  chooseMistake: "Choose a mistake to see it run",
  load: "Open this board",
  pack: "Test pack",
  packAbout:
    "Inputs with their outputs: small ones that expose the common mistakes, then narrow, full-size and long ones.",
  download: (problem: string) => `Download for ${problem} (.zip)`,
  packReadme: (problem: string) => `Inputs and outputs for problem ${problem}.

Give each NN.in to your program as its standard input, and compare what it prints with NN.out:

    python3 main.py < 01.in
    Get-Content 01.in | python main.py    (in PowerShell)

Where an output holds a sequence, any other valid one is right too.

For Java, put TiltlabRunner.java beside your solution, and run "java TiltlabRunner.java" there.
Then choose Java under My code in Tilt Lab, and paste what it printed.`,
  stress: "The tiltlab command gives the same diagnosis for a program in any language:",
};

const ko: typeof en = {
  problem: "문제",
  language: "언어",
  yourCode: "내 코드",
  pasteHere: "Python, C++, C, JavaScript, Java 풀이를 붙여 넣거나 파일을 끌어다 놓으세요",
  editorKeys: "Esc 다음 Tab: 나가기 · Ctrl+Enter: 실행",
  limitAtLine: "이 페이지에서는 이 줄을 채점 서버와 똑같이 실행할 수 없습니다.",
  openFile: "파일 열기",
  unreadable: "파일을 읽을 수 없어 코드를 그대로 두었습니다.",
  tryWrong: "틀린 풀이 예시 실행",
  exampleComment: "예시: 흔한 실수가 하나 있는 13460번 풀이입니다.",
  yoursIsKept: "지금 코드는 “전에 쓴 코드”에 보관됩니다.",
  earlierPrograms: (programs) => `전에 쓴 코드 (${programs}개)`,
  lines: (lines) => `${digits(lines)}줄`,
  tooLong: (kilobytes) => `${kilobytes}KB를 넘어서 받지 않았습니다. 코드는 그대로입니다.`,
  run: "실행",
  runFetching: (language, megabytes) => `실행 (먼저 ${language} ${megabytes}MB를 받습니다)`,
  stop: "멈추기",
  welcome: "내 풀이는 왜 틀릴까?",
  welcomeWhat:
    "풀이를 붙여 넣고 실행을 누르세요. 보드 2,000개까지 돌려 보고, 틀리면 작은 반례와 그 원인을 알려 줍니다.",
  welcomePrivate: "코드는 이 브라우저 안에서 그대로 실행됩니다. 여기에만 저장되고 어디로도 전송되지 않습니다.",
  closed: "백준 온라인 저지는 2026년 4월에 문을 닫았습니다. 코드트리의 “2개의 사탕”은 13460번과 입출력이 같습니다.",
  stages: {
    downloading: "실행 환경을 받는 중…",
    starting: "시작하는 중…",
    compiling: "컴파일하는 중…",
    hunting: (boards) => `지금까지 보드 ${digits(boards)}개 모두 정답…`,
    explaining: (boards) => `틀리는 보드를 찾았습니다. 원인을 찾는 중 (보드 ${digits(boards)}개)…`,
  },
  stopped: (boards) => `보드 ${digits(boards)}개에서 멈췄습니다. 판정은 나오지 않았습니다.`,
  notHosted:
    "이 Tilt Lab에는 실행 환경이 올라가 있지 않아 Python, C, C++는 실행할 수 없습니다. JavaScript와 Java, 그리고 아래 기능은 쓸 수 있습니다.",
  blocked:
    "이 사이트가 샌드박스 실행을 막고 있어 여기서는 프로그램을 돌릴 수 없습니다. 사이트 운영자가 sandbox.html을 Content-Security-Policy 없이 제공하면 됩니다. Java와 아래 기능은 쓸 수 있습니다.",
  silent: "실행 환경이 응답하지 않습니다. 메모리가 모자랄 수 있으니 다른 탭을 닫고 실행을 다시 눌러 보세요.",
  notFetched: (cause) => `실행 환경을 받지 못했습니다 (${cause}). 실행을 다시 눌러 보세요.`,
  notStarted: (cause) => `이 브라우저에서 실행 환경을 시작하지 못했습니다 (${cause}).`,
  stale: "고치기 전 코드의 결과입니다. 다시 실행하면 틀렸던 보드부터 돌려 봅니다.",
  java: {
    title: "Java는 내 컴퓨터의 JDK로 실행합니다",
    first: "이 파일을 풀이가 있는 폴더에 넣으세요. 클래스 이름은 무엇이든 괜찮습니다.",
    download: (problem) => `${problem}번용 TiltlabRunner.java 내려받기`,
    second: "그 폴더에서 아래 명령을 실행하세요. main을 입력 300개로 돌려 보며, 내 파일은 건드리지 않습니다.",
    third: "출력된 내용을 붙여 넣으세요",
    toFindStep: "처음 어긋난 곳을 보려면 새 실행기를 같은 방법으로 실행하고, 한 번 더 붙여 넣으세요.",
    downloadRecording: "과정을 기록하는 실행기 내려받기",
    notRecorded: "실행 과정을 기록하지 못해서 따라가 볼 수 없습니다. 채점 결과에는 영향이 없습니다.",
    otherCode:
      "편집기의 코드가 아니라 실행기를 돌렸을 때의 코드에 대한 결과입니다. 코드를 파일에 저장하고 다시 실행하세요.",
    otherProblem: (ran, chosen) => `${ran}번의 결과입니다. ${chosen}번으로 채점하려면 실행기를 다시 내려받으세요.`,
    judgedAgain: (ran, chosen) =>
      `${ran}번 입력으로 돌린 결과를 ${chosen}번 기준으로 채점했습니다. ${chosen}번 입력으로 돌리려면 실행기를 다시 내려받으세요.`,
    faults: {
      not_found: "TILTLAB으로 시작하는 부분을 찾지 못했습니다.",
      cut_short: "내용이 중간에 잘렸습니다. END까지 붙여 넣어 주세요.",
      other_release: "다른 버전의 실행기가 낸 내용입니다. 파일을 다시 내려받아 주세요.",
    },
  },
  printed: "출력 하나만 확인하기",
  checkedAs: (problem) => `이 보드를 ${problem}번 입력으로 넣고 실행해 보세요.`,
  output: "이 보드에서 나온 출력",
  check: "확인",
  right: "맞았습니다.",
  rightWithin: "섞여 있는 답은 맞습니다.",
  wrong: "틀렸습니다.",
  rightOfMazes: (right, mazes) => `붙여 넣은 미로 ${mazes}개 중 ${right}개가 맞습니다.`,
  mazeNumber: (number) => `${number}번째 미로:`,
  aRightOutput: "올바른 출력:",
  runForCause: "출력 하나로는 원인을 알 수 없습니다. 위에서 프로그램 전체를 실행해 보세요.",
  catalogue: "자주 하는 실수",
  mistake: "실수",
  chooseMistake: "살펴볼 실수를 고르세요",
  load: "이 보드 열기",
  pack: "반례 모음",
  packAbout:
    "입력과 정답 출력입니다. 자주 하는 실수가 걸리는 작은 보드와, 길쭉하거나 가장 크거나 오래 걸리는 보드가 들어 있습니다.",
  download: (problem) => `${problem}번용 내려받기 (.zip)`,
  packReadme: (problem) => `${problem}번의 입력과 정답 출력입니다.

NN.in을 표준 입력으로 넣고, 출력을 NN.out과 비교하세요.

    python3 main.py < 01.in
    Get-Content 01.in | python main.py    (PowerShell)

순서를 출력하는 문제는 조건에 맞는 다른 순서도 정답입니다.

Java라면 TiltlabRunner.java를 풀이 옆에 두고 그 폴더에서 "java TiltlabRunner.java"를 실행하세요.
그런 다음 Tilt Lab의 내 코드 화면에서 Java를 고르고 출력된 내용을 붙여 넣으면 됩니다.`,
  stress: "tiltlab 명령을 쓰면 어떤 언어로 짠 프로그램이든 똑같이 진단할 수 있습니다.",
};

export const words = { en, ko };
