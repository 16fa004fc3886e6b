// The figure as a picture: to download, to copy, and to name in Markdown.
import { useState } from "preact/hooks";
import type { Figure } from "../../engine/core.ts";
import type { PageProps } from "../../page/props.ts";
import { PICTURE_FORMS, type ShareForm } from "../../page-state/page.ts";
import { movesOf } from "../../state/select.ts";
import { Button, Choice } from "../../ui/controls.tsx";
import { useMade } from "../../ui/use-made.ts";
import { CopyBox, ErrorLine } from "../../ui/widgets.tsx";
import { makePicture } from "./pictures.ts";
import { figureOfPublished, type Published } from "./published.ts";
import { markdownImage } from "./snippets.ts";
import { words } from "./words.ts";

const ENDINGS = { svg: "svg", moving: "svg", png: "png", gif: "gif" };
/** Waits out a run of changes before making a picture again. */
const SETTLE_MS = 100;

type Form = ShareForm["pictureForm"];

export function PictureWay({ published, ...props }: PageProps & { published: Published }) {
  const { page, state, actions, lang, theme } = props;
  const say = words[lang];
  const [isCancelled, setCancelled] = useState(false);
  const { view } = published.options;
  const moves = movesOf(state);
  const canMove = view !== "steps" && view !== "puzzle" && moves !== "";
  const forms = PICTURE_FORMS.filter((name) => canMove || name === "svg" || name === "png");
  const form = forms.find((name) => name === page.share.pictureForm) ?? "svg";
  const figure = { theme, ...figureOfPublished(published), moves };
  return (
    <>
      <Choice
        class="row"
        label={say.form}
        options={forms.map((name) => [name, say.pictureForms[name]])}
        chosen={form}
        onChoose={(pictureForm) => actions.changeShare({ pictureForm })}
      />
      {form === "gif" && isCancelled ? (
        <div class="row">
          <Button class="primary" onPress={() => setCancelled(false)}>
            {say.again}
          </Button>
        </div>
      ) : (
        // With no moves, making it would start a second search.
        (moves !== "" || state.search.status !== "running") && (
          <Making {...props} figure={figure} form={form} onCancel={() => setCancelled(true)} />
        )
      )}
    </>
  );
}

function Making({ lang, figure, form, onCancel }: PageProps & { figure: Figure; form: Form; onCancel(): void }) {
  const say = words[lang];
  const [progress, setProgress] = useState(0);
  const file = useMade(JSON.stringify([form, figure]), async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    signal.throwIfAborted();
    const { blob, alt } = await makePicture(figure, form, setProgress, signal);
    const href = URL.createObjectURL(blob);
    signal.addEventListener("abort", () => URL.revokeObjectURL(href));
    return { href, alt, kilobytes: Math.ceil(blob.size / 1000) };
  });
  if (file.status === "failed") return <ErrorLine error={file.error} lang={lang} />;
  const made = file.status === "done" ? file.value : null;
  const fileName = `tilt-${figure.view === "steps" ? "steps" : "board"}.${ENDINGS[form]}`;
  return (
    <>
      <div class="picture-file">
        <div class="preview picture">{made && <img src={made.href} alt={made.alt} />}</div>
        <div class="stack">
          {made && (
            <a class="button primary" href={made.href} download={fileName}>
              {say.download(ENDINGS[form].toUpperCase(), made.kilobytes)}
            </a>
          )}
          {made && <CopyImage {...{ lang, figure }} key={made.href} isMoving={form === "moving" || form === "gif"} />}
          {!made && form === "gif" && (
            <>
              <progress aria-label={say.making} value={progress} />
              <Button onPress={onCancel}>{say.cancel}</Button>
            </>
          )}
        </div>
      </div>
      <CopyBox label={say.markdownLine} text={made ? markdownImage(made.alt, fileName) : ""} lang={lang} />
      <CopyBox label={say.alt} text={made?.alt ?? ""} lang={lang} />
    </>
  );
}

/** A clipboard takes only a PNG, so this is the still. */
function CopyImage({ lang, figure, isMoving }: Pick<PageProps, "lang"> & { figure: Figure; isMoving: boolean }) {
  const say = words[lang];
  const [result, setResult] = useState<"copied" | "notCopied" | null>(null);
  async function copy() {
    try {
      // Safari wants the item made during the click, so it is given a promise.
      const png = makePicture(figure, "png").then(({ blob }) => blob);
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
      setResult("copied");
    } catch {
      // There is no clipboard on plain http, and Firefox before 127 copies no image.
      setResult("notCopied");
    }
  }
  return (
    <>
      <Button onPress={copy}>{isMoving ? say.copyStill : say.copyImage}</Button>
      <p class="aside" role="status">
        {result && say[result]}
      </p>
    </>
  );
}
