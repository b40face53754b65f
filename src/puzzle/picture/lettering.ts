import type { Cell } from "../board/board.ts";
import { type TileKind, tileLabel } from "../board/labels.ts";
import { leastBy, quantile, range, sum } from "./figures.ts";
import { drawGlyphs } from "./glyphs.ts";
import { findInk, type Ink, SHADES, type Writing, writingOf } from "./ink.ts";
import { assignWithGap, type Match, rankAssignedSwaps } from "./match.ts";
import type { Raster } from "./raster.ts";
import { type Shape, shapeOf, unlikeness } from "./shape.ts";

export const LETTERING_PIXELS = 96;

export interface Lettering extends Match {
  readonly kind: TileKind;
  /** How unlike its label a tile is, on average. */
  readonly misfit: number;
}

const LETTERS = 26;
const ITALIC = 0.22;
/** These are all in units of `unlikeness`. */
const ILLEGIBLE = 0.4;
const WORST_MISFIT = 0.2;
const DOUBT = 0.035;
const GOOD_MISFIT = 0.1;
const ODD_NUMBERING = 0.12;
const WRONG_CUT = 0.08;

const expected = new Map<string, Shape[]>();

/** Reads the cells as the numbers or letters of a board, each used once. Undefined when they are neither. */
export function readLettering(cells: readonly Raster[]): Lettering | undefined {
  const kinds: TileKind[] = cells.length - 1 <= LETTERS ? ["numbers", "letters"] : ["numbers"];
  const readings: Lettering[] = [];
  const hasOneWithin = (most: number): boolean => readings.some(({ misfit }) => misfit < most);
  for (const shade of SHADES) {
    if (hasOneWithin(GOOD_MISFIT)) break;
    const inks = cells.map((cell) => findInk(cell, shade));
    const heights = inks.flatMap((ink) => ink?.height ?? []);
    if (heights.length < 0.6 * cells.length) continue;
    const readAt = (slant: number): void => {
      const judges = inks.map((ink) => ink && judgeOf(writingOf(ink, slant), quantile(heights)));
      readings.push(...kinds.map((kind) => readAs(kind, judges)));
    };
    readAt(0);
    if (!hasOneWithin(GOOD_MISFIT) && hasOneWithin(1.5 * WORST_MISFIT)) readAt(ITALIC);
  }
  const best = leastBy(readings, ({ misfit }) => misfit);
  return best && best.misfit < WORST_MISFIT ? best : undefined;
}

/** Says how unlike a label the writing is. */
type Judge = (label: string) => number;

function judgeOf({ whole, halves, join }: Writing, usualHeight: number): Judge {
  const [one, two] = [[whole].map(characterJudgeOf), halves.map(characterJudgeOf)];
  const oddSize = Math.max(0, Math.abs(whole.height / usualHeight - 1) - 0.25) / 2;
  const narrowness = Math.max(0, 0.8 - whole.width / whole.height) / 3;
  return (label) => {
    if (label.length > 2) return ILLEGIBLE;
    const judges = label.length === 1 ? one : two;
    const misfit = sum(judges.map((judge, at) => judge(label.charAt(at)))) / judges.length;
    return Math.min(
      ILLEGIBLE,
      misfit + oddSize + (label.length === 1 ? WRONG_CUT * (1 - join) : join * (narrowness + WRONG_CUT / 4)),
    );
  };
}

function characterJudgeOf(ink: Ink): Judge {
  const shape = shapeOf(ink);
  return (character) => {
    const shapes = expected.get(character) ?? drawGlyphs(character).map(shapeOf);
    expected.set(character, shapes);
    return Math.min(...shapes.map((other) => unlikeness(shape, other)));
  };
}

function readAs(kind: TileKind, judges: readonly (Judge | undefined)[]): Lettering {
  const count = judges.length;
  // A board may be numbered right through, with any one number left out.
  const labels = range(count).map((home) => tileLabel(home + 1, kind));
  const costs = judges.map((judge) => labels.map((label) => judge?.(label) ?? ILLEGIBLE));
  // The gap is the cell that looks least like any label, or is written as 0.
  const asGap = judges.map((judge, cell) =>
    Math.min(ILLEGIBLE - Math.min(...(costs[cell] ?? [])), (kind === "numbers" && judge?.("0")) || ILLEGIBLE),
  );
  const { homes, gap } = assignWithGap(
    costs,
    asGap,
    range(count).map((home) => (home === count - 1 ? 0 : ODD_NUMBERING)),
  );
  const tiles = range(count).filter((cell) => cell !== gap);
  const misfitOf = (cell: Cell): number => costs[cell]?.[homes[cell] ?? 0] ?? 0;
  const misfits = tiles.map(misfitOf);
  const isOdd = (cell: Cell): boolean =>
    misfitOf(cell) > Math.min(quantile(misfits) + 4 * DOUBT, Math.min(...(costs[cell] ?? [])) + 1.5 * DOUBT);
  return {
    // With a number left out, a tile's label is not its place among the tiles.
    kind: homes[gap] === count - 1 ? kind : "picture",
    homes,
    gap,
    misfit: sum(misfits) / tiles.length,
    swaps: rankAssignedSwaps(costs, homes, gap, DOUBT),
    unsure: tiles.filter(isOdd),
  };
}
