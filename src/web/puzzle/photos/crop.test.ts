import fc from "fast-check";
import { expect, it } from "vitest";
import { cropBox, MOST_ZOOM, moveCrop, WHOLE_PICTURE } from "./crop.ts";

const PHOTO = { width: 600, height: 400 };
const SQUARE = { width: 3, height: 3 };
const MIDDLE = { x: 0, y: 0 };

it("starts as the largest middle part that has the board's shape", () => {
  expect(cropBox(WHOLE_PICTURE, PHOTO, SQUARE)).toEqual({ left: 100, top: 0, width: 400, height: 400 });
  expect(cropBox(WHOLE_PICTURE, PHOTO, { width: 6, height: 2 })).toEqual({
    left: 0,
    top: 100,
    width: 600,
    height: 200,
  });
});

it("keeps the spot under the pointer still while it zooms", () => {
  const corner = { x: 0.5, y: -0.5 };
  const crop = moveCrop(WHOLE_PICTURE, PHOTO, SQUARE, { from: corner, to: corner, factor: 2 });
  expect(cropBox(crop, PHOTO, SQUARE)).toEqual({ left: 300, top: 0, width: 200, height: 200 });
});

it("comes straight back after being dragged past an edge", () => {
  const drag = (crop, x) => moveCrop(crop, PHOTO, SQUARE, { from: MIDDLE, to: { x, y: 0 }, factor: 1 });
  expect(cropBox(drag(drag(WHOLE_PICTURE, 9), -0.1), PHOTO, SQUARE).left).toBeCloseTo(40);
});

it("keeps the board's shape and stays inside the picture, whatever is done to it", () => {
  const size = (min, max) => fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  const offset = fc.record({ x: number(-3, 3), y: number(-3, 3) });
  const gestures = fc.array(fc.record({ from: offset, to: offset, factor: number(0.01, 50) }));
  fc.assert(
    fc.property(size(1, 3000), size(2, 20), gestures, (picture, board, moves) => {
      const crop = moves.reduce((before, move) => moveCrop(before, picture, board, move), WHOLE_PICTURE);
      const { left, top, width, height } = cropBox(crop, picture, board);
      expect(width / height).toBeCloseTo(board.width / board.height);
      expect(
        Math.min(left, top, picture.width - left - width, picture.height - top - height),
      ).toBeGreaterThan(-1e-9);
      expect(crop.zoom).toBeLessThanOrEqual(MOST_ZOOM);
    }),
  );
});
