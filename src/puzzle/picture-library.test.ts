import { expect, it } from "vitest";
import { imageOf, labels, pieces, screenshotOf, waves } from "../../test/support/picture.ts";
import { solvedBoard, swapTiles } from "./board/board.ts";
import { isSolvable, parseBoard, readPicture, shuffle } from "./index.ts";
import { boxCorners } from "./picture/corners.ts";

const deal = shuffle("4x3", "picture");
const usual = solvedBoard(deal);

it.each(["numbers", "letters"])("finds a board of %s on a page, and reads it", async (kind) => {
  const read = await readPicture(screenshotOf(deal, labels(kind)));
  expect(read).toMatchObject({ board: deal, goal: usual, kind });
  for (const [at, { x, y }] of boxCorners(40, 70, 296, 262).entries())
    expect(Math.hypot(read.corners[at].x - x, read.corners[at].y - y)).toBeLessThan(3);
});

it("reads a board that has no lines, with 0 for its gap", async () => {
  const image = imageOf(320, 240, (x, y) => {
    const [column, row] = [(x - 30) / 60, (y - 30) / 60];
    const tile = column > 0 && column < 4 ? deal.tiles[4 * Math.floor(row) + Math.floor(column)] : undefined;
    return labels("numbers")(tile ?? 1, tile === undefined ? 0 : column % 1, row % 1);
  });
  expect((await readPicture(image)).board).toEqual(deal);
});

it("takes a number that is left out for the gap's home", async () => {
  const read = await readPicture(screenshotOf(deal, (tile, x, y) => labels("numbers")(tile + 1, x, y)));
  expect([read.board, read.goal.tiles.indexOf(0)]).toEqual([deal, 0]);
});

it("reads an impossible board of numbers as it stands", async () => {
  const board = swapTiles(deal, 3, 8);
  expect((await readPicture(screenshotOf(board, labels("numbers")))).board).toEqual(board);
});

it("puts a picture together, with the gap's home in the middle", async () => {
  const [board, goal] = ["4 1 3/7 2 5/6 8 0", "1 2 3/4 0 5/6 7 8"].map((text) => parseBoard(text));
  const start = isSolvable(board, { goal }) ? board : swapTiles(board, 1, 2);
  expect(await readPicture(screenshotOf(start, pieces(goal)))).toMatchObject({
    board: start,
    goal,
    kind: "picture",
    unsure: [],
  });
});

it("finds a board that is seen at an angle", async () => {
  const view = [
    { x: 0.04, y: -0.08 },
    { x: 1.1, y: 0.05 },
    { x: 0.98, y: 1.06 },
    { x: -0.1, y: 1.02 },
  ];
  expect((await readPicture(screenshotOf(deal, pieces(usual), view))).board).toEqual(deal);
});

it("goes by the finished picture where no edge runs on, and not by another picture", async () => {
  const patchwork = (x, y) => waves(Math.floor(4 * x) * 0.77 + x / 3, Math.floor(3 * y) * 1.31 + y / 3);
  const image = screenshotOf(deal, pieces(usual, patchwork));
  const reference = imageOf(240, 180, (x, y) => patchwork(x / 240, y / 180).map((figure) => 0.8 * figure));
  expect(await readPicture(image, { reference })).toMatchObject({ board: deal, usedReference: true });
  const other = imageOf(90, 90, (x, y) => [3 * x, 255 * (y % 20 > 9), 2 * y]);
  expect((await readPicture(image, { reference: other })).usedReference).toBe(false);
});

it("names pieces that look the same, and numbers them so that the board can be solved", async () => {
  const skyAbove = (x, y) => (y < 0.45 ? [120, 170, 230] : waves(x, y));
  const read = await readPicture(screenshotOf(swapTiles(deal, 1, 2), pieces(usual, skyAbove)));
  expect(read.twins.map((set) => set.toSorted())).toEqual([[1, 2, 3, 4]]);
  expect(isSolvable(read.board, { goal: read.goal })).toBe(true);
  expect(read.board.tiles.map((tile) => (tile > 4 ? tile : 0))).toEqual(
    deal.tiles.map((tile) => (tile > 4 ? tile : 0)),
  );
});

it("marks two tiles that it cannot make out", async () => {
  const smudged = (tile, x, y) => labels("numbers")(tile === 5 ? 6 : tile, x, y);
  const { unsure } = await readPicture(screenshotOf(deal, smudged));
  expect(unsure).toEqual(expect.arrayContaining([deal.tiles.indexOf(5), deal.tiles.indexOf(6)]));
});

const plain = imageOf(160, 120, (x, y) => waves(x / 160, y / 120));

it.each([
  [[plain], /No board was found/],
  [[imageOf(1, 1, () => [0, 0, 0])], /No board was found/],
  [["a.png"], /The image must be \{ width, height, data \}/],
  [[{ ...plain, width: 161 }], /needs 77280 bytes/],
  [[{ width: 20_000, height: 20_000, data: [] }], /limit is 128 megapixels/],
  [[plain, { reference: {} }], /The reference must be/],
  [[plain, { sise: "4x4" }], /no option "sise"/],
  [[plain, { size: "11x4" }], /from 2 to 10/],
  [[plain, { corners: [{ x: 0, y: 0 }] }], /four of \{ x, y \}/],
  [[plain, { corners: boxCorners(0, 0, 90, 90).toReversed() }], /clockwise/],
  [[plain, { corners: boxCorners(0, 0, 900, 900) }], /outside the image/],
])("refuses bad input, and says why: %#", async (given, message) => {
  await expect(readPicture(...given)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
});

it("gives some board for a size and corners, whatever is there", async () => {
  const { board, unsure } = await readPicture(
    imageOf(8, 8, () => [9, 9, 9]),
    { size: "3x2", corners: boxCorners(0, 0, 8, 8) },
  );
  expect(board.tiles.toSorted()).toEqual([0, 1, 2, 3, 4, 5]);
  expect(unsure).not.toEqual([]);
});
