import { FONTS } from "../../src/lcd/render/font.generated.ts";
import { tileLabel } from "../../src/puzzle/board/labels.ts";
import { projectionOf } from "../../src/puzzle/picture/corners.ts";

/** `colourAt(x, y)` gives red, green and blue. */
export function imageOf(width, height, colourAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++)
    data.set([...colourAt((at % width) + 0.5, Math.floor(at / width) + 0.5), 255], 4 * at);
  return { width, height, data };
}

/** A picture in which no two parts are alike. `x` and `y` run from 0 to 1. */
export const waves = (x, y) => [
  128 + 100 * Math.sin(7 * x + 4 * y * y),
  128 + 90 * Math.sin(9 * y + 3 * Math.sin(5 * x)),
  60 + 70 * x + 50 * Math.cos(13 * x * y),
];

/** A tile's face at `x` and `y`, from 0 to 1: its piece of `picture`. */
export const pieces =
  (goal, picture = waves) =>
  (tile, x, y) => {
    const home = goal.tiles.indexOf(tile);
    return picture(((home % goal.width) + x) / goal.width, (Math.floor(home / goal.width) + y) / goal.height);
  };

/** A tile's face in the LCD's dots, which the reader has never seen. */
export const labels = (kind) => (tile, x, y) => {
  const text = tileLabel(tile, kind);
  const [column, row] = [
    Math.floor((x - 0.5) * 17 + 3 * text.length - 0.5),
    Math.floor((y - 0.5) * 15 + 3.5),
  ];
  const isInk =
    column >= 0 &&
    row >= 0 &&
    row < 7 &&
    (FONTS.a00.charCodeAt(8 * text.charCodeAt(column / 6) + row) >> (column % 6)) & 1;
  return isInk ? [40, 30, 20] : [240, 225, 190];
};

/** A page with the board on it. With `view`, the page's own corners in fractions, it is seen at an angle. */
export function screenshotOf(board, faceOf, view?) {
  const [cell, left, top] = [64, 40, 70];
  const [width, height] = [board.width * cell + 100, board.height * cell + 120];
  const project = view ? projectionOf(view) : (x, y) => ({ x, y });
  return imageOf(width, height, (across, down) => {
    const point = project(across / width, down / height);
    const [x, y] = [(point.x * width - left) / cell, (point.y * height - top) / cell];
    if (x < 0 || y < 0 || x >= board.width || y >= board.height)
      return y < -0.6 ? [40, 90, 160] : [250, 250, 250];
    const tile = board.tiles[Math.floor(y) * board.width + Math.floor(x)];
    const isLine = [x % 1, y % 1].some((part) => Math.abs(part - 0.5) > 0.48);
    return tile === 0 || isLine ? [30, 30, 36] : faceOf(tile, x % 1, y % 1);
  });
}
