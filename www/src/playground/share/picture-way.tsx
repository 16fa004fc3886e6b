// The figure as a picture: to download, to copy, and to name in Markdown.
import { useState } from "preact/hooks";
import { shownMoves } from "../../player/state/select.ts";
import { Button } from "../../ui/controls.tsx";
import type { Lang } from "../../ui/i18n.ts";
import { useAsync } from "../../ui/use-async.ts";
import { CopyBox, ErrorLine } from "../../ui/widgets.tsx";
import { ENDINGS, makePicture, type PictureFile } from "./pictures.ts";
import { keepsFileNames, type PictureForm, type Platform } from "./platforms.ts";
import type { ShareProps } from "./props.ts";
import { type Published, publishedFigure } from "./published.ts";
import { markdownImage } from "./snippets.ts";
import { words } from "./words.ts";

/** Waits out a run of changes before making a picture again. */
const SETTLE_MS = 100;

function sizeOf({ size }: Blob): string {
  const kilobytes = Math.ceil(size / 1000);
  return kilobytes < 1000 ? `${kilobytes} KB` : `${(kilobytes / 1000).toFixed(1)} MB`;
}

export function PictureWay({ published, form, ...props }: ShareProps & { published: Published; form: PictureForm }) {
  const { page, state, lang, theme } = props;
  const [isCancelled, setCancelled] = useState(false);
  const moves = shownMoves(state);
  const figure = { theme, ...publishedFigure(published), moves };
  if (form === "gif" && isCancelled) {
    return (
      <div class="row">
        <Button class="primary" onPress={() => setCancelled(false)}>
          {words[lang].again}
        </Button>
      </div>
    );
  }
  // With no moves, making it would start a second search.
  if (moves === "" && state.search.status === "running") return null;
  return (
    <Making
      lang={lang}
      platform={page.share.platform}
      madeFrom={JSON.stringify([form, figure])}
      fileName={`tilt-${published.options.view === "steps" ? "steps" : "board"}.${ENDINGS[form]}`}
      make={(onProgress, signal) => makePicture(figure, form, onProgress, signal)}
      makeStill={form === "moving" || form === "gif" ? undefined : () => makePicture(figure, "png")}
      onCancel={form === "gif" ? () => setCancelled(true) : undefined}
    />
  );
}

interface MakingProps {
  lang: Lang;
  platform: Platform;
  /** A key that changes whenever the picture would. */
  madeFrom: string;
  fileName: string;
  make(onProgress: (share: number) => void, signal: AbortSignal): Promise<PictureFile>;
  /** As a PNG, which is all that a clipboard takes. A picture that moves has none. */
  makeStill?(): Promise<PictureFile>;
  /** For a picture that takes long to make. */
  onCancel?(): void;
}

export function Making(props: MakingProps) {
  const { lang, platform, madeFrom, fileName, make, makeStill, onCancel } = props;
  const say = words[lang];
  const [progress, setProgress] = useState(0);
  const file = useAsync(madeFrom, async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    signal.throwIfAborted();
    const { blob, alt } = await make(setProgress, signal);
    const href = URL.createObjectURL(blob);
    signal.addEventListener("abort", () => URL.revokeObjectURL(href));
    return { href, alt, size: sizeOf(blob) };
  });
  if (file.status === "failed") return <ErrorLine error={file.error} lang={lang} />;
  const made = file.status === "done" ? file.value : null;
  return (
    <>
      <div class="picture-file">
        <div class="preview picture">{made && <img src={made.href} alt={made.alt} />}</div>
        <div class="stack">
          {made && (
            <a class="button primary" href={made.href} download={fileName}>
              {say.download(fileName.slice(-3).toUpperCase(), made.size)}
            </a>
          )}
          {made && makeStill && <CopyImage key={made.href} lang={lang} makeStill={makeStill} />}
          {!made && <progress aria-label={say.making} value={onCancel ? progress : undefined} />}
          {!made && onCancel && <Button onPress={onCancel}>{say.cancel}</Button>}
        </div>
      </div>
      {keepsFileNames(platform) ? (
        <CopyBox label={say.markdownLine} text={made ? markdownImage(made.alt, fileName) : ""} lang={lang} />
      ) : (
        <CopyBox label={say.alt} text={made?.alt ?? ""} lang={lang} />
      )}
    </>
  );
}

function CopyImage({ lang, makeStill }: { lang: Lang; makeStill(): Promise<PictureFile> }) {
  const say = words[lang];
  const [result, setResult] = useState<"copied" | "notCopied" | null>(null);
  async function copy() {
    try {
      // Safari wants the item made during the click, so it is given a promise.
      const png = makeStill().then(({ blob }) => blob);
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
      setResult("copied");
    } catch {
      // There is no clipboard on plain http, and Firefox before 127 copies no image.
      setResult("notCopied");
    }
  }
  return (
    <>
      <Button onPress={copy}>{say.copyImage}</Button>
      <p class="aside" role="status">
        {result && say[result]}
      </p>
    </>
  );
}
