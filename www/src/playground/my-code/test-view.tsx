// A run of the student's program: what it is doing, or what came of it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { isCurrent } from "./current.ts";
import { whyNotStarted } from "./not-started.ts";
import { PageLimitReport } from "./page-limit.tsx";
import { Progress } from "./progress.tsx";
import type { CodeProps } from "./props.ts";
import { Errors } from "./result/messages.tsx";
import { Report } from "./result/report.tsx";
import { words as resultWords } from "./result/words.ts";
import { huntLimits } from "./runner/limits.ts";
import type { TestProgress } from "./runner/order.ts";
import { RUNTIME_BY_LANGUAGE } from "./runner/runtimes.ts";
import type { ProgramTest } from "./state.ts";
import { Welcome } from "./welcome.tsx";
import { words } from "./words.ts";

export function TestView(props: CodeProps) {
  const { page, lang } = props;
  const { test } = page;
  const say = words[lang];
  const box = useRef<HTMLDivElement>(null);
  const lastStatus = useRef(test?.status);
  // On a narrow screen the result is below the editor, so it is scrolled into sight.
  useLayoutEffect(() => {
    const top = box.current?.getBoundingClientRect().top ?? 0;
    if (test?.status !== lastStatus.current && top > innerHeight - 200) scrollBy(0, top - innerHeight / 4);
    lastStatus.current = test?.status;
  }, [test?.status]);
  if (!test) {
    return (
      <div ref={box}>
        <Welcome {...props} />
      </div>
    );
  }
  const isStale = test.status === "done" && !isCurrent(page, test.order);
  return (
    <div class="stack" ref={box}>
      {isStale && <p class="notice">{say.stale}</p>}
      <TestStatus {...props} test={test} isStale={isStale} />
    </div>
  );
}

function TestStatus({ test, isStale, ...props }: CodeProps & { test: ProgramTest; isStale: boolean }) {
  const { lang } = props;
  const say = words[lang];
  const source = isStale ? null : test.order.source;
  switch (test.status) {
    case "running":
      return <StageProgress lang={lang} progress={test.progress} />;
    case "stopped":
      return <p role="status">{say.stopped("boards" in test.progress ? test.progress.boards : 0)}</p>;
    case "failed":
      return (
        <p class="notice warning" role="alert">
          {whyNotStarted(test.error, lang)}
        </p>
      );
    case "done":
      if ("pageLimit" in test.result) return <PageLimitReport limit={test.result.pageLimit} lang={lang} />;
      if ("compileErrors" in test.result) {
        return (
          <div class="report stack" data-verdict="compile_error">
            <div role="status">
              <h2>{resultWords[lang].compileError}</h2>
            </div>
            <Errors lang={lang} errors={test.result.compileErrors} source={source} />
          </div>
        );
      }
      return (
        <Report
          {...props}
          {...test.result}
          source={source}
          limitMs={huntLimits(RUNTIME_BY_LANGUAGE[test.order.language]).runLimitMs}
        />
      );
  }
}

function StageProgress({ lang, progress }: Pick<CodeProps, "lang"> & { progress: TestProgress }) {
  const { stages } = words[lang];
  const share = progress.stage === "downloading" || progress.stage === "hunting" ? progress.share : undefined;
  const label = "boards" in progress ? stages[progress.stage](progress.boards) : stages[progress.stage];
  return <Progress key={progress.stage} label={label} share={share} />;
}
