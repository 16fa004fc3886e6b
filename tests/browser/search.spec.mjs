import {
  BOTH_FALL,
  button,
  downloaded,
  example,
  expect,
  MAZE,
  paste,
  press,
  status,
  TWO_TILTS,
  test,
} from "./fixtures.mjs";

const counts = (page) => page.getByText(/\d tried · /);
const fates = (page) => page.locator(".fates button");

async function explore(page, board) {
  await paste(page, board);
  await press(page, "Search");
  await expect(counts(page)).toContainText("1 tried");
}

test("the search steps both ways, by state and by layer", async ({ lab }) => {
  await explore(lab, TWO_TILTS);
  await expect(fates(lab)).toHaveText(["← Nothing moved", "↑ Nothing moved", "→ New", "↓ New"]);
  await press(lab, "Forward a state");
  await expect(fates(lab)).toHaveText(["← Seen before", "↑ Nothing moved", "→ Nothing moved", "↓ Won"]);
  await expect(status(lab)).toHaveText("Tilt 1: right");
  await expect(lab.getByText("The first win is at depth 2.")).toBeVisible();
  await press(lab, "Back a state");
  await expect(counts(lab)).toHaveText("1 tried · 2 in the queue · 3 found");
  await press(lab, "Back a layer");
  await expect(counts(lab)).toHaveText("0 tried · 1 in the queue · 1 found");
  await press(lab, "Forward a layer");
  await expect(counts(lab)).toHaveText("1 tried · 2 in the queue · 3 found");
});

test("a state is chosen by keyboard, and the link reopens that view", async ({ lab }) => {
  await explore(lab, TWO_TILTS);
  await lab.getByRole("application", { name: "The search tree" }).focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await lab.keyboard.press(key);
  await expect(status(lab)).toHaveText("Tilt 1: down");
  await lab.goto(await lab.getByLabel("Link to this view").inputValue());
  await lab.reload();
  await expect(lab.getByText("State 3, depth 1")).toBeVisible();
});

test("the queue is said to run dry only once it has", async ({ lab }) => {
  await explore(lab, BOTH_FALL);
  await expect(lab.getByText("The queue ran dry")).toHaveCount(0);
  await press(lab, "To the end");
  await expect(lab.getByText("The queue ran dry after 2 states")).toBeVisible();
  await expect(counts(lab)).toContainText("0 in the queue");
});

test("the two methods stand side by side, and export as a picture", async ({ lab }) => {
  await explore(lab, MAZE);
  await expect(lab.locator(".methods td button")).toHaveText(["3 tilts LUR", "10 tilts LULULULULR"]);
  expect((await downloaded(lab, button(lab, "Download as PNG"))).subarray(1, 4).toString()).toBe("PNG");
});

test("a search too large to record says where it stops", async ({ lab }) => {
  await explore(lab, example("48×48"));
  await press(lab, "To the end");
  await expect(lab.getByText(/The trace stops after [\d,]{6,} states/)).toBeVisible();
});
