// "Why is my solution wrong?": a verdict on an output, the catalogue of mistakes, and the test pack.
import { strToU8, zipSync } from "fflate";
import type { Problem } from "../../engine/page.ts";
import { loadTools, mistake_catalogue, test_pack } from "../../engine/tools.ts";
import type { Lang } from "../../i18n.ts";
import { Layout } from "../../page/layout.tsx";
import type { PageProps } from "../../page/props.ts";
import { problemOf } from "../../page-state/checking.ts";
import { Button } from "../../ui/controls.tsx";
import { saveFile } from "../../ui/files.ts";
import { useMade } from "../../ui/use-made.ts";
import { ErrorLine, Section } from "../../ui/widgets.tsx";
import { Catalogue } from "./catalogue.tsx";
import { OutputCheck } from "./output-check.tsx";
import { words } from "./words.ts";

export function CodeScreen(props: PageProps) {
  const { page, lang } = props;
  const say = words[lang];
  const problem = problemOf(page);
  const catalogue = useMade("", () => loadTools().then(mistake_catalogue));
  const examples = catalogue.status === "done" ? catalogue.value : [];
  return (
    <Layout {...props}>
      <Section title={say.printed}>
        <OutputCheck {...props} examples={examples} />
      </Section>
      <p class="aside">{say.closed}</p>
      {catalogue.status === "failed" && <ErrorLine error={catalogue.error} lang={lang} />}
      {catalogue.status === "done" && (
        <>
          <Section title={say.catalogue}>
            <Catalogue {...props} examples={examples} />
          </Section>
          <Section title={say.pack}>
            <p class="aside">{say.packAbout}</p>
            <div class="row">
              <Button onPress={() => saveFile(`tiltlab-${problem}.zip`, packFor(problem, lang))}>
                {say.download(problem)}
              </Button>
            </div>
            <p class="aside">{say.stress}</p>
            <p class="code aside">{`tiltlab stress ${problem} -- python3 main.py`}</p>
          </Section>
        </>
      )}
    </Layout>
  );
}

function packFor(problem: Problem, lang: Lang): Blob {
  const files: Record<string, Uint8Array> = { "README.txt": strToU8(`${words[lang].anySequence}\n`) };
  for (const [index, { input, output }] of test_pack(problem).entries()) {
    const name = String(index + 1).padStart(2, "0");
    files[`${name}.in`] = strToU8(input);
    files[`${name}.out`] = strToU8(output);
  }
  return new Blob([zipSync(files)], { type: "application/zip" });
}
