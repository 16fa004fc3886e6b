// The forms that are text: links, snippets, the offline file and the judge's input.
import { button, fill, h } from "../dom.ts";
import { judge_input } from "../engine/full.ts";
import { fragmentOf, here, hostedAt, isPublic, siteAddress } from "../kit/address.ts";
import type { App } from "../kit/app.ts";
import { keep, recall } from "../kit/storage.ts";
import { aside, copyBox, download, field } from "../kit/widgets.ts";
import { describeError } from "../player/faults.ts";
import { boardElement, type Dress, elementSnippet, embedAddress, iframeSnippet, offlinePage } from "./snippets.ts";
import { type Form, words } from "./words.ts";

type LiveForm = Exclude<Form, "gif" | "strip" | "png">;

export function liveForm(app: App, form: LiveForm, dress: Dress): HTMLElement[] {
  const say = words[app.lang];
  if (form === "input") return [copyBox(say.forms.input, judge_input(app.store.board), app.lang, 10)];
  const [output, preview] = [h("div", { class: "stack" }), h("div", { class: "preview" })];
  const refresh = () => {
    fill(output, ...takeaway(app, form, dress));
    if (form === "link") return;
    const board = boardElement(app, dress, null);
    board.setAttribute("theme", app.view.isDark ? "dark" : "light");
    fill(preview, board);
  };
  refresh();
  const address = isPublic(here) || form === "file" ? [] : [addressField(app, form, refresh)];
  if (form === "link") return [...address, output];
  if (!document.getElementById("element-script"))
    document.head.append(h("script", { id: "element-script", src: "tilt-board.js" }));
  return [dressFields(app, dress, refresh), ...address, output, preview];
}

function takeaway(app: App, form: Exclude<LiveForm, "input">, dress: Dress): HTMLElement[] {
  const [say, site] = [words[app.lang], siteAddress()];
  const publicSite = isPublic(site) ? site : null;
  switch (form) {
    case "link":
      return [copyBox(say.forms.link, `${site}#${fragmentOf(app.playback)}`, app.lang)];
    case "embed":
      return [copyBox(say.forms.embed, embedAddress(app, dress, site), app.lang)];
    case "iframe":
      return [copyBox(say.snippet, iframeSnippet(app, dress, site), app.lang, 4)];
    case "element": {
      const script = h("a", { href: "tilt-board.js", download: true }, say.getScript);
      return [copyBox(say.snippet, elementSnippet(app, dress, publicSite), app.lang, 5), h("p", {}, script)];
    }
    case "file": {
      const note = aside(say.fileAbout);
      const save = async () => {
        const response = await fetch("tilt-board.js");
        if (!response.ok) throw new Error(`tilt-board.js: ${response.status}`);
        download(
          "tilt-board.html",
          new Blob([offlinePage(app, dress, publicSite, await response.text())], { type: "text/html" }),
        );
      };
      const onclick = () => save().catch((error) => fill(note, describeError(error, app.lang)));
      return [h("div", { class: "row" }, button(say.getFile, onclick, { class: "primary" })), note];
    }
  }
}

function dressFields({ lang }: App, dress: Dress, onChange: () => void): HTMLElement {
  const say = words[lang];
  const caption = h("input", { type: "text", value: dress.caption, maxlength: 300 });
  caption.oninput = () => {
    dress.caption = caption.value;
    onChange();
  };
  const flags = (["autoplay", "loop", "editable"] as const).map((name) => {
    const box = h("input", { type: "checkbox", checked: dress[name] });
    box.onchange = () => {
      dress[name] = box.checked;
      onChange();
    };
    return h("label", { class: "button" }, box, say.flags[name]);
  });
  return h("div", { class: "stack" }, field(say.caption, caption), h("div", { class: "row" }, ...flags));
}

/** Shown when the page is on a private address, which would be dead in a post. */
function addressField({ lang }: App, form: LiveForm, onChange: () => void): HTMLElement {
  const say = words[lang];
  const input = h("input", {
    type: "text",
    inputmode: "url",
    value: recall("site"),
    placeholder: "https://example.com/tiltlab/",
  });
  const [warning, rejection] = [
    h("p", {}, form === "element" ? say.localScript : say.local),
    h("strong", {}, say.notHosted),
  ];
  const element = h("div", { class: "notice stack" }, warning, field(say.hosted, input), rejection);
  const show = () => {
    const isHosted = hostedAt(input.value) !== null;
    [warning.hidden, rejection.hidden] = [isHosted, isHosted || !input.value];
    element.classList.toggle("warning", !isHosted);
  };
  input.oninput = () => {
    keep("site", input.value);
    show();
    onChange();
  };
  show();
  return element;
}
