// From a board to a post: choose where it goes, and get what works there.
import { Layout } from "../../page/layout.tsx";
import type { PageProps } from "../../page/props.ts";
import { type Form, PLATFORMS, type Platform } from "../../page-state/page.ts";
import { boardOf, faultOf } from "../../state/select.ts";
import { Choice } from "../../ui/controls.tsx";
import { ErrorLine, Section } from "../../ui/widgets.tsx";
import { LiveForm } from "./live-forms.tsx";
import { PictureForm } from "./picture-forms.tsx";
import { words } from "./words.ts";

/** The best first. */
const FORMS: Record<Platform, [Form, ...Form[]]> = {
  tistory: ["element", "iframe", "gif", "strip", "png", "link", "file", "input"],
  velog: ["gif", "strip", "png", "link", "file", "input"],
  github: ["gif", "strip", "png", "link", "file", "input"],
  notion: ["gif", "embed", "strip", "png", "link", "file", "input"],
  site: ["element", "iframe", "gif", "strip", "png", "link", "file", "input"],
};

export function ShareScreen(props: PageProps) {
  const { page, actions, lang } = props;
  const say = words[lang];
  const { platform } = page.share;
  const forms = FORMS[platform];
  const form = forms.find((name) => name === page.share.form) ?? forms[0];
  return (
    <Layout {...props}>
      <Section title={say.where}>
        <Choice
          class="row"
          label={say.where}
          options={PLATFORMS.map((name) => [name, say.platforms[name]])}
          chosen={platform}
          onChoose={(chosen) => actions.changeShare({ platform: chosen, form: null })}
        />
        <p class="aside">{say.advice[platform]}</p>
        <Choice
          class="row"
          label={say.what}
          options={forms.map((name) => [name, say.forms[name]])}
          chosen={form}
          onChoose={(chosen) => actions.changeShare({ form: chosen })}
        />
      </Section>
      <div class="stack">
        <Content {...props} form={form} />
      </div>
    </Layout>
  );
}

function Content({ form, ...props }: PageProps & { form: Form }) {
  const fault = faultOf(boardOf(props.state));
  if (fault && form !== "link" && form !== "png") return <ErrorLine error={fault} lang={props.lang} />;
  if (form === "gif" || form === "strip" || form === "png") return <PictureForm {...props} form={form} />;
  return <LiveForm {...props} form={form} />;
}
