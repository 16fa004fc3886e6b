// The forms that are pictures, each with its preview, download and alt text.
import { useState } from "preact/hooks";
import type { PageProps } from "../../page/props.ts";
import { figureOf } from "../../player/figure.ts";
import { boardName, directionAt, marblePlaces, stepInBrief, verdict } from "../../player/narration.ts";
import { words as playerWords } from "../../player/words.ts";
import { endOf, playedOf, stepAt, stepOf } from "../../state/select.ts";
import { Button } from "../../ui/controls.tsx";
import { toPng } from "../../ui/files.ts";
import { useMade } from "../../ui/use-made.ts";
import { CopyBox, ErrorLine } from "../../ui/widgets.tsx";
import { boardPicture, MAX_TILTS, makeGif, type Subject, stepStrip } from "./pictures.ts";
import { words } from "./words.ts";

const FILE_NAMES = { gif: "tilt-board.gif", strip: "tilt-steps.png", png: "tilt-board.png" };
/** Waits out a run of changes before making a picture again. */
const SETTLE_MS = 100;

type Props = PageProps & { form: keyof typeof FILE_NAMES };

export function PictureForm(props: Props) {
  const { state, lang, form } = props;
  const say = words[lang];
  const [isCancelled, setCancelled] = useState(false);
  if (form !== "png" && endOf(state) > MAX_TILTS) return <p class="error">{say.tooLong(MAX_TILTS)}</p>;
  if (form !== "gif" || !isCancelled) return <Making {...props} onCancel={() => setCancelled(true)} />;
  return (
    <div class="row">
      <Button class="primary" onPress={() => setCancelled(false)}>
        {say.again}
      </Button>
    </div>
  );
}

function Making({ state, lang, theme, form, onCancel }: Props & { onCancel(): void }) {
  const say = words[lang];
  const [progress, setProgress] = useState(0);
  const subject = { figure: figureOf(state, theme), played: playedOf(state), lang };
  const step = form === "png" ? stepOf(state) : 0;
  const file = useMade(JSON.stringify([form, subject.figure, lang, step]), async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    signal.throwIfAborted();
    const still = () => toPng(form === "strip" ? stepStrip(subject) : boardPicture(subject, step));
    const blob = await (form === "gif" ? makeGif(subject, setProgress, signal) : still());
    signal.throwIfAborted();
    const href = URL.createObjectURL(blob);
    signal.addEventListener("abort", () => URL.revokeObjectURL(href));
    return { href, kilobytes: Math.ceil(blob.size / 1000) };
  });
  if (file.status === "failed") return <ErrorLine error={file.error} lang={lang} />;
  const alt = form === "png" ? stillAlt(subject, step) : sequenceAlt(subject, form === "strip" ? say.steps : "");
  return (
    <>
      <div class="row takeaway">
        {file.status === "done" && (
          <a class="button primary" href={file.value.href} download={FILE_NAMES[form]}>
            {say.download(form === "gif" ? "GIF" : "PNG", file.value.kilobytes)}
          </a>
        )}
        {file.status === "running" && form === "gif" && (
          <>
            {say.making}
            <progress aria-label={say.making} value={progress} />
            <Button onPress={onCancel}>{say.cancel}</Button>
          </>
        )}
      </div>
      <div class="preview picture">{file.status === "done" && <img src={file.value.href} alt={alt} />}</div>
      <CopyBox label={say.alt} text={alt} lang={lang} rows={3} />
    </>
  );
}

function sequenceAlt({ figure, played, lang }: Subject, remark: string): string {
  const say = playerWords[lang];
  const directions = [...played.moves].map((_, index) => directionAt(played, index + 1, say)).join(", ");
  const story = directions ? `${say.moves}: ${directions}. ${verdict(played, say)} ${remark}` : words[lang].noMoves;
  return `${boardName(figure.board, say)}. ${story}`.trim();
}

function stillAlt({ figure, played, lang }: Subject, step: number): string {
  const say = playerWords[lang];
  const moment = words[lang].after(stepInBrief(played, step, step, say));
  return `${boardName(figure.board, say)}. ${moment} ${marblePlaces(stepAt(played, step), say)}`.trim();
}
