// A board with no lines, as in a textbook, is only labels in even rows and columns.
import { type Blot, findBlots, heightOf } from "./blots.ts";
import { boxCorners, type Frame, LARGEST_READ_SIDE, mapCorners, type Point } from "./corners.ts";
import { blur, leastBy, quantile, range, sum } from "./figures.ts";
import { brightnessOf, type Raster, straighten } from "./raster.ts";

interface Word extends Point {
  readonly height: number;
}

const VIEW_PIXELS = 900;
/** Ink differs by this much, of 255, from the mean within `PAPER_RADIUS` pixels. */
const FAINTEST_INK = 35;
const PAPER_RADIUS = 20;
const SHORTEST_WORD = 7;
const MOST_MARKS = 500;
/** Fewer words than this fall into rows by chance. */
const FEWEST_CELLS = 6;

/** The largest even block of words of one height, with at most one missing, for dark ink and for light. */
export function findLattices(image: Raster): Frame[] {
  const scale = Math.max(1, Math.max(image.width, image.height) / VIEW_PIXELS);
  const size = { width: Math.ceil(image.width / scale), height: Math.ceil(image.height / scale) };
  const light = brightnessOf(
    straighten(image, boxCorners(0, 0, size.width * scale, size.height * scale), size),
  );
  const paper = blurAndTurn(blurAndTurn(light, size.width), size.height);
  return [1, -1].flatMap((sign) => {
    const contrast = light.map((figure, at) => sign * ((paper[at] ?? 0) - figure));
    const words = wordsOf(findBlots(contrast, size.width, FAINTEST_INK));
    const best = leastBy(
      words.flatMap((word) => latticeFrom(word, words) ?? []),
      (each) => -each.size.width * each.size.height,
    );
    return best
      ? { ...best, corners: mapCorners(best.corners, ({ x, y }) => ({ x: x * scale, y: y * scale })) }
      : [];
  });
}

/** Blurs the rows, and gives them back as columns. */
function blurAndTurn(figures: Float32Array, width: number): Float32Array {
  const height = figures.length / width;
  const turned = new Float32Array(figures.length);
  for (const y of range(height)) {
    const row = blur(figures.subarray(y * width, (y + 1) * width), PAPER_RADIUS);
    for (let x = 0; x < width; x++) turned[x * height + y] = row[x] ?? 0;
  }
  return turned;
}

function wordsOf(blots: readonly Blot[]): Word[] {
  const marks = blots
    .filter((blot) => heightOf(blot) >= SHORTEST_WORD && blot.right - blot.left < 2 * heightOf(blot))
    .sort((one, other) => heightOf(other) - heightOf(one))
    .slice(0, MOST_MARKS)
    .sort((one, other) => one.left - other.left);
  const words: Blot[] = [];
  for (const mark of marks) {
    const reach = heightOf(mark) / 3;
    const word = words.find(
      ({ right, top, bottom }) =>
        mark.left - right < 1.3 * reach &&
        Math.abs(mark.top - top) < reach &&
        Math.abs(mark.bottom - bottom) < reach,
    );
    if (word) word.right = Math.max(word.right, mark.right);
    else words.push(mark);
  }
  return words.map((word) => ({
    x: (word.left + word.right + 1) / 2,
    y: (word.top + word.bottom + 1) / 2,
    height: heightOf(word),
  }));
}

/** Takes the steps from `seed` to its nearest neighbours, and spreads a block from it for as long as they hold. */
function latticeFrom(seed: Word, all: readonly Word[]): Frame | undefined {
  const words = all.filter(({ height }) => Math.abs(height / seed.height - 1) < 0.3);
  const stepTo = (along: "x" | "y", across: "x" | "y"): number =>
    Math.min(
      ...words
        .filter((word) => word !== seed && Math.abs(word[across] - seed[across]) < 0.6 * seed.height)
        .map((word) => Math.abs(word[along] - seed[along])),
    );
  const step = { x: stepTo("x", "y"), y: stepTo("y", "x") };
  if (!(step.x < 3 * step.y && step.y < 2 * step.x && step.y > seed.height)) return undefined;

  const placed = new Map<string, Word & { column: number; row: number }>();
  const waiting = [{ ...seed, column: 0, row: 0 }];
  for (const here of waiting) {
    if (
      placed.has(`${here.column},${here.row}`) ||
      Math.max(Math.abs(here.column), Math.abs(here.row)) > LARGEST_READ_SIDE
    )
      continue;
    placed.set(`${here.column},${here.row}`, here);
    for (const [across = 0, down = 0] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const next = words.find(
        ({ x, y }) =>
          Math.abs((x - here.x) / step.x - across) < 0.3 && Math.abs((y - here.y) / step.y - down) < 0.2,
      );
      if (next) waiting.push({ ...next, column: here.column + across, row: here.row + down });
    }
  }
  const found = [...placed.values()];
  const [columns, rows] = [
    linesOf(found.map(({ column, x }) => [column, x])),
    linesOf(found.map(({ row, y }) => [row, y])),
  ];
  if (!columns || !rows) return undefined;
  const cells = columns.count * rows.count;
  const inside = found.filter(
    ({ x, y }) => x > columns.from && x < columns.to && y > rows.from && y < rows.to,
  );
  if (cells < FEWEST_CELLS || inside.length < cells - 1) return undefined;
  return {
    size: { width: columns.count, height: rows.count },
    corners: boxCorners(columns.from, rows.from, columns.to, rows.to),
  };
}

/** From each word's line and place, the extent of the lines that are more than a stray word or two. */
function linesOf(
  words: readonly (readonly [line: number, at: number])[],
): { count: number; from: number; to: number } | undefined {
  const lines = [...new Set(words.map(([line]) => line))]
    .sort((first, second) => first - second)
    .map((line) => words.filter(([other]) => other === line).map(([, at]) => at));
  const usual = quantile(
    lines.map(({ length }) => length),
    0.75,
  );
  const middles = lines
    .filter(({ length }) => length >= usual - 1)
    .map((places) => sum(places) / places.length);
  const [first = 0, last = 0, count] = [middles[0], middles.at(-1), middles.length];
  const margin = (last - first) / (count - 1) / 2;
  return count >= 2 && count <= LARGEST_READ_SIDE
    ? { count, from: first - margin, to: last + margin }
    : undefined;
}
