// Seeded random walks over the page's actions.
import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { writeLink } from "../../www/src/engine/description.ts";
import { atStep, METHODS, START } from "../../www/src/explorer/position.ts";
import { leaveScreenMode, undo } from "../../www/src/player/state/modes.ts";
import { WATCHING } from "../../www/src/player/state/player.ts";
import { boardShape, chosenMode, currentBoard, shownStep, tiltCount } from "../../www/src/player/state/select.ts";
import { SCREENS } from "../../www/src/playground/frame/state.ts";
import { LISTS } from "../../www/src/playground/library/state.ts";
import { BOTH_FALL, MAZE, TWO_TILTS } from "../boards/boards.mjs";
import { MemoryStorage, openTab } from "./harness.mjs";

const BOARDS = [TWO_TILTS, BOTH_FALL, MAZE, "#####\n#R.O#\n#####", "R..\n.#B\nO.."];
const TEXTS = [...BOARDS, `${MAZE}\n\n${TWO_TILTS}`, "#####\n#RxO#\n###", ""];

function seeded(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** Each entry is an action's name and its arguments. Gestures are whole, since each is one undo. */
function randomDeed(tab, { below, pick }) {
  const { rows, cols } = boardShape(tab.work().board);
  const cell = () => ({ row: below(rows), col: below(cols) });
  const direction = () => pick([..."LURD"]);
  const view = pick(["", "&view=search&tried=2", "&view=debug", "&view=edit", "&view=examples"]);
  return pick([
    [["setMode", pick(["watch", "edit", "edit", "play"])]],
    [["setMode", "edit"]],
    [["setTool", pick([..."#.ORB"])]],
    [["press", cell()], ["dragTo", cell()], ["dragTo", cell()], ["release"]],
    [["moveCursor", direction(), true], ["moveCursor", direction(), true], ["release"]],
    [["moveCursor", direction(), false], ["paintCursor"]],
    [["resizeBoard", 3 + below(4), 3 + below(4)]],
    [["shiftBoard", direction()]],
    [[pick(["nextSymmetry", "toggleRectangle", "newBoard"])]],
    [["reshape", pick(["clear", "rotate", "flip"])]],
    [["typeBoard", pick(TEXTS), false], ["release"]],
    [["switchPuzzle", pick(["marble", "maze"])]],
    [["paste", pick(TEXTS)]],
    [["choose", pick(BOARDS)]],
    [["followLink", writeLink({ board: pick(BOARDS), moves: pick([null, "RDL"]), step: below(3) }) + view]],
    [[pick(["keepLink", "leaveLink"])]],
    [[pick(["undo", "undo", "redo"])]],
    [["typeMoves", pick(["RD", "l, u", "LX", ""])]],
    [["rollBy", pick([1, -1])], ["arrive"]],
    [["togglePlay"], ["arrive"], ["pause"]],
    [
      ["tilt", direction()],
      ["tilt", direction()],
    ],
    [[pick(["askForHint", "showAnswer", "restart", "toggleRoute", "showBest"])]],
    [["moveSearch", atStep({ ...START, method: pick(METHODS) }, below(9))]],
    [["changeCode", { output: pick(["2", "-1", "LUR"]) }], ["startCheck"]],
    [["changeShare", { platform: pick(["velog", "chat"]) }]],
    [["adjustFigure", { caption: pick(["a", "나"]) }]],
    [["changeFigure", { marks: pick(["1,1", "0,1>1,1"]), balls: pick(["1,1", undefined]) }]],
    [["changeGenerator", { seed: String(below(9)) }]],
    [["showList", pick(LISTS)]],
    [["showScreen", pick(["board", "board", ...SCREENS])]],
  ]);
}

function boardsByUndo(player) {
  const boards = [];
  let state = { ...leaveScreenMode(player), mode: WATCHING };
  for (; state.history.past.length > 0; state = undo(state)) boards.push(currentBoard(state));
  return [...boards, currentBoard(state)].reverse();
}

/** All but what a switch is meant to change. An animation under way may stop. */
function besidesTheView({ screen, preferences, player, ...rest }) {
  const { pace, playsWhenSolved, ...own } = leaveScreenMode(player);
  return { ...rest, player: own };
}

/** All that a person made or chose. */
function madeOf({ player, pasteBox, pasted, generatorForm, searchPosition, code, share, screen, list, preferences }) {
  const { history, tool, showsRoute } = player;
  const mode = chosenMode(player).name;
  return {
    history,
    tool,
    showsRoute,
    mode,
    text: pasteBox.text,
    pasted,
    generatorForm,
    searchPosition,
    code,
    share,
    screen,
    list,
    preferences,
  };
}

for (let seed = 1; seed <= 12; seed++) {
  test(`walk ${seed}: undo reaches every board, a switch changes nothing else, and a reload restores the work`, async () => {
    const random = seeded(seed);
    let tab = openTab();
    // What undo should go through, kept by the plainest rule: a new board is added, and undo takes it off.
    const expected = [tab.work().board];
    const log = [];
    for (let turn = 0; turn < 150; turn++) {
      const deed = randomDeed(tab, random);
      const mayEdit = tab.player().mode.name === "edit";
      log.push(JSON.stringify(deed));
      const where = log.slice(-8).join("\n");
      for (const [name, ...args] of deed) tab[name](...args);
      await tab.settle();

      const [[name]] = deed;
      const { board } = tab.work();
      if (board !== expected.at(-1)) {
        const opensBoard = /^(paste|choose|followLink|leaveLink|switchPuzzle|undo|redo)$/.test(name);
        assert(mayEdit || opensBoard, `only Edit changes the board:\n${where}`);
        if (name === "undo") expected.pop();
        else expected.push(board);
      }
      const reached = boardsByUndo(tab.player()).filter((board, index, all) => board !== all[index - 1]);
      assert.deepEqual(reached, expected, where);
      assert(shownStep(tab.player()) <= tiltCount(tab.player()), where);

      const before = tab.page();
      const [switchName, ...args] = random.pick([
        ["showScreen", random.pick(SCREENS)],
        ["switchLang"],
        ["switchTheme"],
        ["setSystemTheme", "dark"],
      ]);
      tab[switchName](...args);
      const drawer = switchName === "showScreen" ? null : before.drawer;
      assert.deepEqual(besidesTheView(tab.page()), besidesTheView({ ...before, drawer }), where);
      tab.setSystemTheme("light");
      tab.showScreen(before.screen);

      if (random.below(6) === 0) {
        const made = madeOf(tab.page());
        tab = tab.reload();
        assert.deepEqual(madeOf(tab.page()), made, where);
        await tab.settle();
      }
    }
    assert(expected.length > 5);
    tab.close();
  });
}

const figure = ({ board, moves, options }) => JSON.stringify([board, moves, Object.entries(options).sort()]);

/** What a visit finds, whichever tabs are still open. */
function findable(local) {
  const visitor = openTab({ local });
  const { ownBoards, recentPrograms } = visitor.page();
  visitor.close();
  return {
    boards: ownBoards.recent.map(figure),
    programs: recentPrograms.map(({ source }) => source),
    names: ownBoards.saved.map(({ name }) => name),
  };
}

for (let seed = 1; seed <= 20; seed++) {
  test(`tabs walk ${seed}: nothing typed or saved is lost to another tab, a duplicate or a double press`, () => {
    const { below, pick } = seeded(seed * 7919);
    const local = new MemoryStorage();
    // Each open tab has the board and the program that were last typed in it, or in the tab that it duplicates.
    const seats = [{ tab: openTab({ local }) }, { tab: openTab({ local }) }];
    const left = { boards: new Set(), programs: new Set() };
    const names = new Set();
    const log = [];
    const twice = (press) => {
      press();
      press();
    };
    const leave = (seat, part) => {
      if (seat[part]) left[part].add(seat[part]);
      seat[part] = null;
    };
    const deeds = {
      typeCaption(seat, text) {
        seat.tab.adjustFigure({ caption: text });
        seat.boards = figure(seat.tab.work());
      },
      typeCode(seat, text) {
        seat.programs = `${seat.tab.page().code.source}# ${text}\n`;
        seat.tab.changeCode({ source: seat.programs });
      },
      openBoard(seat) {
        leave(seat, "boards");
        const board = pick(BOARDS);
        twice(() => seat.tab.choose(board));
      },
      pasteProgram(seat, text) {
        leave(seat, "programs");
        seat.programs = `print("${text}")\n`;
        seat.tab.replaceSource(seat.programs);
      },
      saveBoard({ tab }, name) {
        tab.typeName(name);
        twice(() => tab.saveBoard("unnamed"));
        names.add(name);
      },
      deleteTwoAndPutBack({ tab }) {
        const boards = tab.page().ownBoards.saved.slice(0, 2);
        for (const board of boards) twice(() => tab.removeBoard(board));
        assert.deepEqual(tab.page().ownBoards.removed, boards);
        for (const board of boards) twice(() => tab.restoreBoard(board));
      },
      duplicate: (seat) => seats.push({ ...seat, tab: seat.tab.duplicate() }),
      open: () => seats.push({ tab: openTab({ local }) }),
      reload(seat) {
        seat.tab = seat.tab.reload();
      },
      close(seat) {
        leave(seat, "boards");
        leave(seat, "programs");
        seat.tab.close();
        seats.splice(seats.indexOf(seat), 1);
        if (seats.length === 0) deeds.open();
      },
    };
    // The lists hold 30 entries each, which a walk of this length does not fill.
    for (let turn = 0; turn < 60; turn++) {
      const name = pick([...Object.keys(deeds), "typeCaption", "typeCode", "close"]);
      const index = below(seats.length);
      log.push(`${name} in tab ${index}`);
      const actor = seats[index];
      deeds[name](actor, `turn ${turn}`);
      // The tab saves, and then the browser tells the others that the storage has changed.
      if (seats.includes(actor)) actor.tab.save();
      for (const { tab } of seats) {
        tab.rereadLists();
        tab.save();
      }
      const found = findable(local);
      for (const part of ["boards", "programs"]) {
        const wanted = [...left[part], ...seats.map((seat) => seat[part]).filter(Boolean)];
        const lost = wanted.filter((item) => !found[part].includes(item));
        assert.deepEqual(lost, [], log.join("\n"));
      }
      assert.deepEqual(found.names.toSorted(), [...names].toSorted(), log.join("\n"));
    }
    for (const { tab } of seats) tab.close();
  });
}
