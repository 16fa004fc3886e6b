import { expect, test } from "@playwright/test";
import { joinActions } from "../../www/src/player/state/store.ts";

// Every other test here opens a page, which joins the real actions in this way.
test("two features cannot give an action the same name", () => {
  const [undo, save] = [() => {}, () => {}];
  expect(joinActions({ undo }, { save })).toEqual({ undo, save });
  expect(() => joinActions({ undo }, { save }, { undo: save })).toThrow("Two actions are named undo");
});
