import { Unzlib } from "fflate";
import * as v from "valibot";
import { check } from "../core/check.ts";
import { InputError } from "../core/errors.ts";
import { unpackText } from "../core/packing.ts";
import { t } from "../core/words.ts";
import {
  type Board,
  checkSize,
  formatSize,
  LARGEST_PLAYABLE_SIDE,
  type Size,
  solvedBoard,
} from "../puzzle/board/board.ts";
import { applySlides } from "../puzzle/board/moves.ts";
import { parseMoves } from "../puzzle/board/parse-moves.ts";
import { countTileMoves, reverseSlide, type Slide } from "../puzzle/board/slide.ts";
import { parseBoard } from "../puzzle/notation/notation.ts";
import { MOST_LOGGED_SLIDES } from "../puzzle/play/game-log.ts";
import { recordPuzzle } from "./puzzle.ts";
import type { Recording } from "./recording.ts";

/** A 20x20 solve unpacks to about 100 kB. */
const MOST_BYTES = 4 * 1024 * 1024;
/** The longest marathon on its leaderboard has 100. */
const MOST_SOLVES = 1000;
const LONGEST_SOLVE_MS = 999_999_999;

/** "e" and one of these letters is zlib's header in base 64. Our own links have no header. */
const PAYLOAD = /[?&]r=(e[AFJN](?:[\w+/-]|%2[BFbf])*)/;

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(LONGEST_SOLVE_MS), v.transform(Math.round));
const MoveTimes = v.pipe(
  v.array(Time),
  v.check((times) => times.every((time, index) => time >= (times[index - 1] ?? 0)), "its times go backwards"),
);
const NONE = v.literal(-1);
const Decimal = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.number());

/** The solution, tiles per second in thousandths, the board, and the time of each tile's move. */
const ShortForm = v.tuple([v.string(), Decimal, v.string(), v.optional(v.union([NONE, MoveTimes]), -1)]);
/** The score, its packed solves, and then the width and height at places 4 and 5. */
const LongForm = v.tuple([
  v.object({ avglen: v.optional(Decimal, 1), gameMode: v.fallback(v.string(), "") }),
  v.string(),
  v.unknown(),
  v.unknown(),
  Decimal,
  Decimal,
]);
const LONG_FORM_ITEMS = 10;

interface LinkedSolve {
  readonly deal: Board;
  readonly slides: readonly Slide[];
  readonly moveTimes: readonly number[] | undefined;
  readonly claimedMs: number | undefined;
  readonly claimedMoves: number | undefined;
}

export interface SlidySimLink {
  /** Each solve as a recording of our own, which claims what the link claims. It may be false. */
  readonly solves: readonly [Recording, ...Recording[]];
  /** The one to show first: the fastest of an average, else the first. */
  readonly featured: number;
}

/**
 * What follows `r=` in a SlidySim link, on any of its pages, or undefined if the text has no such link. Mail and chat
 * programs wrap long links, so lines are joined. A word that joins it from the next line lies past zlib's end.
 */
export function slidySimPayload(text: string): string | undefined {
  const payload = PAYLOAD.exec(text.replace(/[\r\n]+/g, ""))?.[1]?.replace(/%2./g, decodeURIComponent);
  // One letter alone is no byte in base 64.
  return payload
    ?.slice(0, payload.length % 4 === 1 ? -1 : undefined)
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

export const isSlidySimLink = (text: string): boolean => slidySimPayload(text) !== undefined;

export function readSlidySimLink(text: string): SlidySimLink {
  const items = parseItems(unpackText(slidySimPayload(text) ?? "", MOST_BYTES, Unzlib));
  return items.length < LONG_FORM_ITEMS
    ? { solves: [record(readShortForm(items))], featured: 0 }
    : readLongForm(items);
}

function parseItems(json: string): unknown[] {
  try {
    return v.parse(v.array(v.unknown()), JSON.parse(json));
  } catch {
    throw new InputError(t("This SlidySim link does not hold a replay."));
  }
}

function readShortForm(items: unknown[]): LinkedSolve {
  const [solution, milliTps, board, times] = check(ShortForm, items, "link");
  const deal = parseBoard(board);
  checkSize(deal, LARGEST_PLAYABLE_SIDE);
  const slides = parseMoves(solution);
  const moveTimes = times === -1 ? undefined : times;
  // The rate is rounded, so it says less than move times do.
  const claimedMs = moveTimes || milliTps <= 0 ? undefined : (countTileMoves(slides) * 1e6) / milliTps;
  return { deal, slides, moveTimes, claimedMs, claimedMoves: undefined };
}

function readLongForm(items: unknown[]): SlidySimLink {
  const [{ avglen, gameMode }, packed, , , width, height] = check(LongForm, items, "link");
  checkSize({ width, height }, LARGEST_PLAYABLE_SIDE);
  const [fields = "", timesOfAll = ""] = unpackText(packed, MOST_BYTES, Unzlib).split(/[[\]]/);
  const [solutions = [], seconds = [], moves = []] = fields.split(";", 3).map((field) => field.split(","));
  if (solutions.length > MOST_SOLVES)
    throw new InputError(
      t("A link can hold at most {most, plural, one {# solve} other {# solves}}.", { most: MOST_SOLVES }),
    );
  const timesOfEach = timesOfAll.split(";");
  const sizes = sizesOf(gameMode, { width, height });
  const solveAt = (index: number): Recording => {
    const solution = solutions[index];
    if (!solution || solution === "-1")
      throw new InputError(t("This SlidySim link has a score, but not its moves."));
    const slides = parseMoves(solution);
    const times = timesOfEach[index]?.split(",").map(Number) ?? [];
    return record({
      deal: undo(slides, sizes[index % sizes.length] as Size),
      slides,
      moveTimes: times.length > 1 ? check(MoveTimes, times, "link") : undefined,
      claimedMs: Number(seconds[index]) * 1000 || undefined,
      claimedMoves: Number(moves[index]) || undefined,
    });
  };
  return {
    solves: [solveAt(0), ...solutions.slice(1).map((_, index) => solveAt(index + 1))],
    featured: avglen > 1 ? Math.max(0, indexOfLeast(seconds.slice(0, solutions.length).map(Number))) : 0,
  };
}

/** The boards of one round, in order. A relay goes down to a side of 2. */
function sizesOf(gameMode: string, { width, height }: Size): Size[] {
  const downFrom = (side: number): number[] => Array.from({ length: side - 1 }, (_, index) => side - index);
  const narrowing = (height: number): Size[] => downFrom(width).map((width) => ({ width, height }));
  switch (gameMode) {
    case "2-N relay":
      return downFrom(width).map((side) => ({ width: side, height: Math.max(2, height - width + side) }));
    case "Width relay":
      return narrowing(height);
    case "Height relay":
      return downFrom(height).map((height) => ({ width, height }));
    case "Everything-up-to relay":
      return downFrom(height).flatMap(narrowing);
    default:
      return [{ width, height }];
  }
}

const indexOfLeast = (values: readonly number[]): number =>
  values.indexOf(values.reduce((least, value) => Math.min(least, value), Number.POSITIVE_INFINITY));

function undo(slides: readonly Slide[], size: Size): Board {
  try {
    return applySlides(solvedBoard(size), slides.map(reverseSlide).reverse());
  } catch {
    throw new InputError(
      t("This link is damaged: its moves do not fit a {size} board.", { size: formatSize(size) }),
    );
  }
}

function record({ deal, slides, moveTimes, claimedMs, claimedMoves }: LinkedSolve): Recording {
  const count = countTileMoves(slides);
  if (count > MOST_LOGGED_SLIDES)
    throw new InputError(
      t("A solve can hold at most {most, plural, one {# move} other {# moves}}.", {
        most: MOST_LOGGED_SLIDES,
      }),
    );
  const totalMs = check(Time, claimedMs ?? 0, "link");
  const timeOf = (index: number): number =>
    moveTimes
      ? (moveTimes[index] ?? moveTimes.at(-1) ?? 0)
      : Math.round(count > 1 ? (totalMs * index) / (count - 1) : totalMs);
  const moves = slides
    .flatMap(({ direction, count: tiles }) => Array.from({ length: tiles }, () => direction))
    .map((direction, index) => ({ direction, count: 1, atMs: timeOf(index) }));
  const recording = recordPuzzle({
    mode: "single",
    ranking: "practice",
    tiles: "numbers",
    boards: [{ deal, moves }],
  });
  const otherCount = [claimedMoves, moveTimes?.length].find(
    (claim) => claim !== undefined && claim !== count,
  );
  // A longer time is no false claim: a blindfolded solve's includes the look at the board. The 1 is for rounding.
  const isTooQuick = claimedMs !== undefined && totalMs + 1 < timeOf(count - 1);
  const claims = { solved: true, stm: otherCount ?? count, ...(isTooQuick && { timeMs: totalMs }) };
  return { ...recording, result: { ...recording.result, ...claims } };
}
