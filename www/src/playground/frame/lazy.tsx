// Parts of the page that load when they are asked for.
import type { FunctionComponent } from "preact";
import type { Lang } from "../../ui/i18n.ts";
import { type AsyncResult, useAsync } from "../../ui/use-async.ts";
import { words } from "./words.ts";

/** Makes a hook that loads something. Once it has come, every later use has it at once. */
export function loadedOnce<Value>(load: () => Promise<Value>): () => AsyncResult<Value> {
  let value: Value | undefined;
  return function useLoaded() {
    const loading = useAsync("", async () => {
      value ??= await load();
      return value;
    });
    return value === undefined ? loading : { status: "done", value };
  };
}

export function NotLoaded({ status, lang }: { status: "running" | "failed"; lang: Lang }) {
  const say = words[lang];
  return status === "failed" ? (
    <p class="alone error" role="alert">
      {say.notLoaded}
    </p>
  ) : (
    <p class="alone aside loading">
      {say.loading}
      <progress aria-label={say.loading} />
    </p>
  );
}

export function lazy<Props extends { lang: Lang }>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const usePart = loadedOnce(load);
  return function Lazy(props) {
    const part = usePart();
    return part.status === "done" ? <part.value {...props} /> : <NotLoaded status={part.status} lang={props.lang} />;
  };
}
