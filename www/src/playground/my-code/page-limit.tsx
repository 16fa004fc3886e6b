// What is said when the page, and not the program, is why there is no verdict.
import type { Lang } from "../../ui/i18n.ts";
import type { PageLimit } from "./runner/protocol.ts";

const en = {
  title: "This page cannot judge it",
  limits: {
    narrow_long: (name: string) =>
      `Here this ${name} has 32 bits, and on the judge it has 64. Write long long, which has 64 on both.`,
    exceptions: () => "It throws a C++ exception, and here none can be caught.",
    gcc_only: () => "The page compiles with Clang, which refuses something here that g++ may take.",
    small_stack: () =>
      "Its recursion goes too deep for this browser: thousands of calls. Check that it has an end. If it has, a judge’s larger stack may hold it.",
    missing: (name: string) => `It uses ${name}, which the page does not have.`,
  },
  atLine: (line: number) => `See line ${line}.`,
  whose: "That is a limit of the page, and no verdict on your program. The command tiltlab stress has no such limit.",
};

const ko: typeof en = {
  title: "이 페이지에서는 채점할 수 없습니다",
  limits: {
    narrow_long: (name) =>
      `이 ${name} 타입은 여기서는 32비트이고 채점 서버에서는 64비트입니다. long long으로 쓰면 어디서나 64비트입니다.`,
    exceptions: () => "C++ 예외를 던지는데, 여기서는 예외를 잡을 수 없습니다.",
    gcc_only: () => "이 페이지는 Clang으로 컴파일합니다. g++에서는 될 수 있지만 Clang이 받지 않는 코드가 있습니다.",
    small_stack: () =>
      "재귀가 수천 단계까지 깊어져 이 브라우저의 한도를 넘었습니다. 먼저 종료 조건을 확인하세요. 끝나는 재귀라면 스택이 더 큰 채점 서버에서는 통과할 수 있습니다.",
    missing: (name) => `이 페이지에 없는 기능을 씁니다: ${name}`,
  },
  atLine: (line) => `${line}번째 줄을 확인하세요.`,
  whose: "프로그램이 틀렸다는 뜻이 아니라 이 페이지의 한계입니다. tiltlab stress 명령에는 이런 제한이 없습니다.",
};

export function PageLimitReport({ limit, lang }: { limit: PageLimit; lang: Lang }) {
  const say = { en, ko }[lang];
  return (
    <div class="report stack" data-verdict="page_limit">
      <div role="status">
        <h2>{say.title}</h2>
        <p class="lead">
          {say.limits[limit.kind](limit.name)} {limit.line !== null && say.atLine(limit.line)}
        </p>
      </div>
      <p class="aside">{say.whose}</p>
    </div>
  );
}
