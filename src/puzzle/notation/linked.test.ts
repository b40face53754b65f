import fc from "fast-check";
import { expect, it } from "vitest";
import { shuffle } from "../board/shuffle.ts";
import { readLinkedBoard, writeLinkedBoard } from "./linked.ts";
import { parseBoard } from "./notation.ts";

it("reads a link's board as the full reader does", () => {
  const side = fc.integer({ min: 2, max: 12 });
  fc.assert(
    fc.property(side, side, fc.string(), (width, height, seed) => {
      const board = shuffle({ width, height }, seed);
      const text = writeLinkedBoard(board);
      expect([readLinkedBoard(text), parseBoard(text)]).toEqual([board, board]);
    }),
  );
});

it.each(["", "1,2,3,0", "1,2,3/0", "1,2/3,4", "1,1/3,0", "1,2/3,", "A,B/C,0"])(
  "leaves %j to the full reader",
  (text) => expect(readLinkedBoard(text)).toBeUndefined(),
);
