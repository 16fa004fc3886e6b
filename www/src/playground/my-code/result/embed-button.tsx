import type { Work } from "../../../player/state/player.ts";
import { Button } from "../../../ui/controls.tsx";
import { revealBoard } from "../../frame/reveal.ts";
import { words } from "../../frame/words.ts";
import type { CodeProps } from "../props.ts";

/** Opens a wrong run on Share. */
export function EmbedButton({ work, actions, lang }: CodeProps & { work: Work }) {
  const embed = () => {
    actions.shareWork(work);
    revealBoard();
  };
  return <Button onPress={embed}>{words[lang].shareThis}</Button>;
}
