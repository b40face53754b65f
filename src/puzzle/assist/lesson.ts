import { formatList, t } from "../../core/words.ts";
import { type Board, type Cell, columnOf, gapOf, rowOf } from "../board/board.ts";
import type { Slide } from "../board/slide.ts";
import { checkSolvable } from "../board/solvability.ts";
import type { Method } from "../stages/lines.ts";
import { type Aim, type Pair, type TaughtMove, taughtMoves } from "../stages/method.ts";

/** One step of the method. Its words are chosen after its moves are known, so they promise only what happens. */
export interface Lesson {
  readonly why: string;
  /** The tiles that `why` speaks of, each with the cell in which the lesson leaves it. */
  readonly targets: readonly Target[];
  /** One tile each. Asked again part of the way through, the method makes the same moves. */
  readonly slides: readonly Slide[];
}

export interface Target {
  readonly tile: number;
  readonly cell: Cell;
}

/** `length` is how many of the method's moves the words cover. */
interface Explained {
  readonly why: string;
  readonly tiles: readonly number[];
  readonly length: number;
}

export type Label = (tile: number) => string;

/** What a beginner should do next, and why. Undefined once the board is solved. */
export function nextLesson(board: Board, label: Label = String, method: Method = "rows"): Lesson | undefined {
  checkSolvable(board);
  const moves = movesForNextTiles(board, method);
  const [first] = moves;
  if (!first) return undefined;
  const { aim } = first;
  const { why, tiles, length } =
    "pair" in aim ? explainPair(board, aim.pair, moves, label) : explainRest(board, aim, moves.length, label);
  const end = moves[length - 1]?.after ?? board;
  return {
    why,
    targets: tiles.map((tile) => ({ tile, cell: end.tiles.indexOf(tile) })),
    slides: moves.slice(0, length).map(({ slide }) => slide),
  };
}

/** The moves that bring the next tile, pair or last three home. */
function movesForNextTiles(board: Board, method: Method): TaughtMove[] {
  const moves: TaughtMove[] = [];
  for (const move of taughtMoves(board, method)) {
    if (moves[0] && move.aim.tiles[0] !== moves[0].aim.tiles[0]) break;
    moves.push(move);
  }
  return moves;
}

function explainRest(
  board: Board,
  aim: Exclude<Aim, { pair: Pair }>,
  length: number,
  label: Label,
): Explained {
  const [last] = length === 1 ? aim.tiles.filter((tile) => board.tiles[tile - 1] !== tile) : [];
  return last
    ? { why: t("{tile} can go straight home.", { tile: label(last) }), tiles: [last], length }
    : { why: explain(board, aim, label), tiles: aim.tiles, length };
}

function explain(board: Board, aim: Exclude<Aim, { pair: Pair }>, label: Label): string {
  const [tile = "", second = "", third = ""] = aim.tiles.map((tile) => label(tile));
  if (aim.kind === "finish")
    return t(
      "{way, select, clockwise {Turn {tile}, {second} and {third} clockwise until they are home.} other {Turn {tile}, {second} and {third} anticlockwise until they are home.}}",
      { tile, second, third, way: aim.isClockwise ? "clockwise" : "anticlockwise" },
    );
  const home = aim.tiles[0] - 1;
  const isRow = aim.line.kind === "row";
  const [row, column] = [rowOf(board, home), columnOf(board, home)];
  if (isRow && column === 0)
    return t("Start row {row}: bring {tile} home. Get the gap in front of it for each step.", {
      row: row + 1,
      tile,
    });
  return isRow
    ? t("Bring {tile} next to {neighbour}, and leave the finished tiles alone.", {
        tile,
        neighbour: label(home),
      })
    : t("Bring {tile} under {neighbour}, and leave the finished tiles alone.", {
        tile,
        neighbour: label(home + 1 - board.width),
      });
}

/** A pair can line up, or fall home, on the way to somewhere else. Then that is what the lesson says. */
function explainPair(
  board: Board,
  { line, first, corner, inward }: Pair,
  moves: readonly TaughtMove[],
  label: Label,
): Explained {
  const [leader, follower] = [first + 1, corner + 1];
  const [one, two, isRow] = [label(leader), label(follower), line.kind === "row"];
  const kind = moves[0]?.aim.kind;
  const length = moves.findIndex(({ aim }) => aim.kind !== kind);
  const end = moves[length - 1]?.after.tiles;

  if (kind === "corner" && end?.[corner] === leader) {
    const why = isRow
      ? t("{one} and {two} go in together. First move {one} to the end of its row.", { one, two })
      : t("{one} and {two} go in together. First move {one} to where {two} belongs.", { one, two });
    return { why, tiles: [leader], length };
  }
  if (kind === "park" && end?.[corner] === leader && end[corner + inward] === follower) {
    const why = isRow
      ? t("Leave {one} where it is, and park {two} under it.", { one, two })
      : t("Leave {one} where it is, and park {two} beside it.", { one, two });
    return { why, tiles: [follower], length };
  }
  const tiles = [leader, follower];
  const untilLinedUp = moves.findIndex(({ aim }) => aim.kind === "turn-in");
  if (untilLinedUp > 0) {
    const why =
      kind === "untangle"
        ? t("{one} and {two} are in each other's way. Turn the tiles round until they line up.", { one, two })
        : t(
            "{one} and {two} go in together. Line them up at the end of their {line, select, row {row} other {column}}.",
            { one, two, line: line.kind },
          );
    return { why, tiles, length: untilLinedUp };
  }
  const away = tiles.filter((tile) => board.tiles[tile - 1] !== tile);
  if (untilLinedUp < 0 || away.length === 1) {
    const tile = label(away[0] ?? leader);
    const why =
      moves.length === 1 && away.length === 1
        ? t("{tile} can go straight home.", { tile })
        : sayBringHome(away.map((each) => label(each)));
    return { why, tiles: away, length: moves.length };
  }
  const isGapReady = [first, corner].includes(gapOf(board));
  const why = isGapReady
    ? t("{one} and {two} are lined up. Slide both in.", { one, two })
    : t("{one} and {two} are lined up. Lead the gap round, and slide both in.", { one, two });
  return { why, tiles, length: moves.length };
}

/** More outlines than this would hide the board that they are to explain. */
const MOST_OUTLINED = 2;

/** The targets that are worth an outline on `board`. */
export function targetsToOutline(board: Board, targets: readonly Target[]): Target[] {
  return targets.length > MOST_OUTLINED ? [] : targets.filter(({ tile, cell }) => board.tiles[cell] !== tile);
}

export function sayBringHome(labels: readonly string[]): string {
  return t("Bring {tiles} home.", { tiles: formatList(labels) });
}
