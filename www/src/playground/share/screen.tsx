// Where a figure is made, and the form in which it goes into a post.
import { loadTools } from "../../engine/tools.ts";
import { firstLabel, shownMoves } from "../../player/state/select.ts";
import { Button } from "../../ui/controls.tsx";
import { ErrorLine } from "../../ui/widgets.tsx";
import { Layout } from "../frame/layout.tsx";
import { OwnCodeNote } from "./own-code.tsx";
import { PictureWay } from "./picture-way.tsx";
import { PlatformField } from "./platform-field.tsx";
import { type Form, isPictureForm, possibleForms, usualForm } from "./platforms.ts";
import { postCode } from "./post-code.ts";
import { Preview, SearchPreview } from "./preview.tsx";
import type { ShareProps } from "./props.ts";
import { describePublished, type Published, publish, publishedError } from "./published.ts";
import { SearchPictureWay } from "./search-forms.tsx";
import { ClearMarks, Settings } from "./settings.tsx";
import { TEXT_FORMS } from "./text-forms.tsx";
import { words } from "./words.ts";

type Props = ShareProps & { published: Published };

export async function loadShareScreen() {
  await loadTools();
  return ShareScreen;
}

function ShareScreen(given: ShareProps) {
  const { lang } = given;
  const page = { ...given.page, litCode: postCode(given.page) ?? given.page.litCode };
  const props = { ...given, page, published: publish(page, lang) };
  return (
    <Layout {...given} stage={props.published.search ? <SearchPreview {...props} /> : <Preview {...props} />}>
      <Settings {...props} />
      <WayOut {...props} />
    </Layout>
  );
}

function WayOut(props: Props) {
  const { page, state, actions, lang, published } = props;
  const say = words[lang];
  const { platform } = page.share;
  const figure = { ...describePublished(published), moves: shownMoves(state) };
  const forms = possibleForms(figure);
  const usual = usualForm(platform, figure);
  const form = forms.find((name) => name === page.share.form) ?? usual;
  return (
    <section class="stack way-out" aria-label={say.wayOut}>
      <PlatformField {...props} />
      <p class="aside">{form === usual ? say.howTo[platform] : say.otherForm(say.forms[form], say.forms[usual])}</p>
      <OwnCodeNote {...props} form={form} />
      <FormOrFault {...props} form={form} />
      <details class="more other-forms">
        <summary>{say.otherForms}</summary>
        <div class="row">
          {forms.map((name) => (
            <Button
              key={name}
              isPressed={name === form}
              onPress={() => actions.changeShare({ form: name === usual ? null : name })}
            >
              {say.forms[name]}
            </Button>
          ))}
        </div>
      </details>
    </section>
  );
}

function FormOrFault({ form, ...props }: Props & { form: Form }) {
  const { state, lang, published } = props;
  const fault = publishedError(published);
  const isAboutMarks = fault !== null && "cell" in fault;
  // A link can hold a board that is half finished.
  const isShown = !fault || ((form === "link" || form === "embed") && !isAboutMarks);
  return (
    <>
      <ErrorLine error={fault} lang={lang} firstLabel={firstLabel(state)} />
      {isAboutMarks && <ClearMarks {...props} isUsable />}
      {fault && !isAboutMarks && !published.search && <p class="aside">{words[lang].unfinished}</p>}
      {isShown && <FigureInForm {...props} form={form} />}
    </>
  );
}

function FigureInForm({ form, ...props }: Props & { form: Form }) {
  if (isPictureForm(form))
    return props.published.search ? (
      <SearchPictureWay {...props} isGif={form === "gif"} />
    ) : (
      <PictureWay {...props} form={form} />
    );
  const TextForm = TEXT_FORMS[form];
  return <TextForm {...props} />;
}
