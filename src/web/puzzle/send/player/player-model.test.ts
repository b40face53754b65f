import { expect, it } from "vitest";
import { createClock } from "../../../../../test/support/services.ts";
import { slideFrom } from "../../../../puzzle/board/slide.ts";
import { parseBoard, shuffle } from "../../../../puzzle/index.ts";
import { isWon, movesIn } from "../../../../puzzle/play/game.ts";
import { PlayerModel } from "./player-model.ts";

function takeHint(model) {
  model.askForHint();
  const { board } = model.attempt.value;
  model.slide(slideFrom(board, board.tiles.indexOf(model.hint.value.tile)), 0);
}

it.each(["2x5", "4x4", "6x6"])("finishes %s by hints, though the player strays", (size) => {
  const model = new PlayerModel(shuffle(size, "a"), "picture", createClock());
  takeHint(model);
  for (const direction of "ULDRDL") model.slide({ direction, count: 1 }, 0);
  for (let turn = 0; turn < 1000 && !isWon(model.game); turn++) takeHint(model);
  expect(isWon(model.game)).toBe(true);
  expect(model.hint.value).toBeUndefined();
});

it("shows a hint for as long as it is followed, holds the result, and restarts", () => {
  const deal = parseBoard("1 2 3/4 0 6/7 5 8");
  const clock = createClock();
  const model = new PlayerModel(deal, "letters", clock);
  const slide = (direction) => model.slide({ direction, count: 1 }, 0);
  model.askForHint();
  expect(model.said.value).toBe("Slide E up.");
  slide("U");
  clock.advance(20);
  expect(model.said.value).toBe("E up. 1 move. Slide H left.");
  slide("R");
  expect(model.hint.value).toBeUndefined();
  for (const direction of "LLR") slide(direction);
  expect([isWon(model.game), movesIn(model.game)]).toEqual([true, 4]);
  model.restart();
  expect([model.attempt.value.board, movesIn(model.game)]).toEqual([deal, 0]);
});
