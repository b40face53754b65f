import { expect, it } from "vitest";
import { createBrowser } from "../../../../test/support/services.ts";
import { parseBoard } from "../../../puzzle/notation/notation.ts";
import { startGame } from "../../../puzzle/play/game.ts";
import { Session } from "./session.ts";
import { boardShortcuts } from "./shortcuts.ts";

class Plain extends Session {
  voice = { tiles: "numbers", showsMoves: true };
  keep() {
    // Nothing is stored.
  }
}

/** What is said after each key, or undefined for a key that does nothing. */
function answersTo(keys, choices, own = {}) {
  const services = createBrowser().openTab();
  const session = new Plain(startGame("single", [parseBoard("1 2 3/4 0 6/7 5 8")], "practice"), services);
  return keys.map((key) => {
    const shortcut = boardShortcuts(session, choices, own).find((each) => each.keys.includes(key));
    shortcut?.run({ timeStamp: 0 });
    services.clock.advance(20);
    return shortcut && session.said.value;
  });
}

it("follows rebound keys, a digit too", () => {
  expect(answersTo(["S", "2", "Z", "1"], { keys: { down: "2" } })).toEqual([
    undefined,
    "2 down. 1 move.",
    "Undone: 2 up. 0 moves.",
    "Row 1: 1, 2, 3.",
  ]);
});

it("moves the gap with inverted arrows", () => {
  expect(answersTo(["ArrowUp"], { invertsArrows: true })).toEqual(["2 down. 1 move."]);
});

it("tells nothing of a paused board, and lets a mode do without a key", () => {
  expect(answersTo(["P", "B"], {})).toEqual(["Paused.", "The board is hidden while the game is paused."]);
  expect(answersTo(["P"], {}, { pause: false })).toEqual([undefined]);
});
