import { InputError } from "../../../core/errors.ts";
import { ENGLISH, inLanguage, t } from "../../../core/words.ts";
import {
  type Board,
  checkSize,
  GAP,
  hasEachTileOnce,
  LARGEST_PLAYABLE_SIDE,
  type Size,
  solvedBoard,
} from "../../../puzzle/board/board.ts";
import { type GoalName, goalBoard } from "../../../puzzle/board/goal.ts";
import { type TileKind, tileLabel } from "../../../puzzle/board/labels.ts";
import { readOneBoard } from "../../../puzzle/notation/notation.ts";
import { readTasks } from "../../../puzzle/notation/tasks.ts";
import type { Entry } from "./entry.stored.ts";

export interface Puzzle {
  readonly board: Board;
  readonly goal: Board;
  readonly kind: TileKind;
  /** What had to be assumed to read the text. */
  readonly inferred?: string | undefined;
}

export type Outcome = { puzzle: Puzzle; problem?: undefined } | { puzzle?: undefined; problem: string };

export const EMPTY_ENTRY: Entry = { text: "", size: { width: 4, height: 4 } };

export const withText = (entry: Entry, text: string): Entry => ({
  ...entry,
  text,
  sizePicked: entry.sizePicked && "before",
});

/** The text stays: it may be a flat list that only lacked its size, or a slip of the finger may be put right. */
export const withSize = (entry: Entry, size: Size): Entry => ({ ...entry, size, sizePicked: "after" });

export function withBoard(entry: Entry, { width, height, tiles }: Board, kind: TileKind): Entry {
  const cells = tiles.map((tile) => (tile === GAP ? "0" : tileLabel(tile, kind)));
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
  return { ...withText(entry, rows.map((row) => row.join(" ")).join("\n")), size: { width, height } };
}

/** Where the text and the size disagree, the later one has the say. */
export function readEntry(entry: Entry): Outcome {
  if (!entry.sizePicked) return tryToRead(entry);
  const sized = tryToRead(entry, entry.size);
  if (sized.puzzle || entry.sizePicked === "after") return sized;
  const lacksSize = inLanguage(ENGLISH, () => tryToRead(entry)).problem?.includes("size is needed");
  return lacksSize ? sized : tryToRead(entry);
}

function tryToRead(entry: Entry, size?: Size): Outcome {
  try {
    const { board, goal, kind, inferred } =
      entry.text.trim() === "" ? blank(entry.size) : readText(entry.text, size);
    checkSize(board, LARGEST_PLAYABLE_SIDE);
    const chosen = Array.isArray(entry.goal) ? arranged(board, entry.goal) : entry.goal;
    return {
      puzzle: {
        board,
        goal: goalBoard(chosen ?? goal ?? "blank-last", board),
        kind: entry.sighting?.kind ?? kind,
        inferred,
      },
    };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

type Typed = Omit<Puzzle, "goal"> & { readonly goal?: GoalName | Board };

const blank = (size: Size): Typed => ({ board: solvedBoard(size), kind: "numbers" });

function readText(text: string, size: Size | undefined): Typed {
  const [task, another] = readTasks(text, size);
  if (!task?.goal) return readOneBoard(text, { size });
  if ("error" in task) throw new InputError(task.error);
  if (another)
    throw new InputError(
      "error" in another
        ? another.error
        : t("Line {line} starts a second board. Give one at a time.", { line: another.line }),
    );
  return task;
}

/** A goal that was arranged for a board of another size no longer holds. */
function arranged({ width, height }: Size, tiles: readonly number[]): Board | undefined {
  return hasEachTileOnce({ width, height, tiles }) ? { width, height, tiles } : undefined;
}

/** Whether the text gives a goal as well as a board. */
export function hasOwnGoal(text: string): boolean {
  try {
    const [task] = readTasks(text);
    return task?.goal !== undefined;
  } catch {
    return false;
  }
}
