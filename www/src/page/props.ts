import type { PageState } from "../page-state/page.ts";
import type { PageActions } from "../page-state/page-store.ts";
import type { PlayerProps } from "../player/props.ts";

/** What every part of the page is given. `state` is the player's part of `page`. */
export interface PageProps extends PlayerProps {
  page: PageState;
  actions: PageActions;
}
