// The forms that are text: links, snippets, the offline file and the judge's input.
import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../engine/download.ts";
import { judge_input } from "../../engine/page.ts";
import type { PageProps } from "../../page/props.ts";
import type { Form } from "../../page-state/page.ts";
import { boardOf } from "../../state/select.ts";
import { Button } from "../../ui/controls.tsx";
import { saveFile } from "../../ui/files.ts";
import { here, hostedAt, isPublic, siteAddress } from "../../ui/site.ts";
import { CopyBox, ErrorLine, Field } from "../../ui/widgets.tsx";
import { boardElement, elementSnippet, embedAddress, iframeSnippet, linkOf, offlinePage } from "./snippets.ts";
import { words } from "./words.ts";

type Props = PageProps & { form: Exclude<Form, "gif" | "strip" | "png"> };

export function LiveForm(props: Props) {
  const { form } = props;
  const isFigure = form !== "link" && form !== "input";
  return (
    <>
      {isFigure && <FigureOptions {...props} />}
      {!isPublic(here) && form !== "file" && form !== "input" && <HostedAddress {...props} />}
      <Takeaway {...props} />
      {isFigure && <LivePreview {...props} />}
    </>
  );
}

function Takeaway(props: Props) {
  const { page, state, lang, form } = props;
  const say = words[lang];
  const site = siteAddress(page.share.site);
  const publicSite = isPublic(site) ? site : null;
  switch (form) {
    case "input":
      return <CopyBox label={say.forms.input} text={judge_input(boardOf(state))} lang={lang} rows={10} />;
    case "link":
      return <CopyBox label={say.forms.link} text={`${site}#${linkOf(props)}`} lang={lang} />;
    case "embed":
      return <CopyBox label={say.forms.embed} text={embedAddress(props, site)} lang={lang} />;
    case "iframe":
      return <CopyBox label={say.snippet} text={iframeSnippet(props, site)} lang={lang} rows={4} />;
    case "element":
      return (
        <>
          <CopyBox label={say.snippet} text={elementSnippet(props, publicSite)} lang={lang} rows={5} />
          <p>
            <a href="tilt-board.js" download>
              {say.getScript}
            </a>
          </p>
        </>
      );
    case "file":
      return <OfflineFile {...props} site={publicSite} />;
  }
}

function OfflineFile(props: PageProps & { site: URL | null }) {
  const say = words[props.lang];
  const [error, setError] = useState<Error | null>(null);
  const save = async () => {
    setError(null);
    const script = new TextDecoder().decode(await download("tilt-board.js"));
    saveFile("tilt-board.html", new Blob([offlinePage(props, props.site, script)], { type: "text/html" }));
  };
  return (
    <>
      <div class="row">
        <Button class="primary" onPress={() => save().catch(setError)}>
          {say.getFile}
        </Button>
      </div>
      <p class="aside">{say.fileAbout}</p>
      <ErrorLine error={error} lang={props.lang} />
    </>
  );
}

function FigureOptions({ page: { share }, actions, lang }: PageProps) {
  const say = words[lang];
  return (
    <>
      <Field label={say.caption}>
        <input
          type="text"
          maxLength={300}
          value={share.caption}
          onInput={(event) => actions.changeShare({ caption: event.currentTarget.value })}
        />
      </Field>
      <div class="row">
        {(["autoplay", "loop", "editable"] as const).map((name) => (
          <label key={name} class="button">
            <input
              type="checkbox"
              checked={share[name]}
              onChange={() => actions.changeShare({ [name]: !share[name] })}
            />
            {say.flags[name]}
          </label>
        ))}
      </div>
    </>
  );
}

/** Shown when the page is on a private address, which would be dead in a post. */
function HostedAddress({ page: { share }, actions, lang, form }: Props) {
  const say = words[lang];
  const isHosted = hostedAt(share.site) !== null;
  return (
    <div class={isHosted ? "notice stack" : "notice stack warning"}>
      <Field label={say.hosted}>
        <input
          type="text"
          inputMode="url"
          placeholder="https://example.com/tiltlab/"
          value={share.site}
          onInput={(event) => actions.changeShare({ site: event.currentTarget.value })}
        />
      </Field>
      {!isHosted && share.site && <strong>{say.notHosted}</strong>}
      {!isHosted && <p>{form === "element" ? say.localScript : say.local}</p>}
    </div>
  );
}

/** The very element that a post would get. */
function LivePreview(props: PageProps) {
  const box = useRef<HTMLDivElement>(null);
  const board = boardElement(props, null);
  board.setAttribute("theme", props.theme);
  // An element is compared by its markup.
  useEffect(() => box.current?.replaceChildren(board), [board.outerHTML]);
  useEffect(() => {
    if (document.getElementById("element-script")) return;
    document.head.append(
      Object.assign(document.createElement("script"), { id: "element-script", src: "tilt-board.js" }),
    );
  }, []);
  return <div class="preview" ref={box} />;
}
