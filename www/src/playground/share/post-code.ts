// The code block that a pasted post has for the search that is open.
import { codeInPost } from "../../engine/writing.ts";
import { currentWork, memoized } from "../../player/state/select.ts";
import type { LitCode } from "../search/lit-code.ts";
import type { ShareState } from "./state.ts";

const codeAt = memoized((post: string, place: string) => codeInPost(post, Number(place)));

/** Null if the figure is not from the pasted post, or no block follows it there. */
export function postCode({ player, pasted: { post } }: ShareState): LitCode | null {
  const { inPost } = currentWork(player);
  return post && inPost?.postId === post.id ? codeAt(post.text, String(inPost.place)) : null;
}
