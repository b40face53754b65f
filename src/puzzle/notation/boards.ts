import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { LARGEST_SIDE, parseSize, type Size } from "../board/board.ts";
import { askForOneBoardALine, boardOfCells, checkAgreement, type Reading, tileOf } from "./cells.ts";
import { inferBoards, isIndex } from "./infer.ts";
import { ERROR_CELL, type Line, LONGEST_BOARD_TEXT, readLines, splitRows } from "./lines.ts";
import { boardOfScramble, isScramble } from "./scramble.ts";

/** One board of a text, or what is wrong with it. `line` is where it starts. */
export type Entry = { readonly line: number; readonly text: string } & (Reading | { readonly error: string });

export const LONGEST_BOARDS_TEXT = 10_000_000;
const MOST_LINES = 1_000_000;
/** The rows of the largest board, and some wrapping. */
const MOST_LINES_INFERRED = LARGEST_SIDE + 20;
/** With `\d+` in front, a long number would be searched again from each of its digits. */
const DATE = /\d\/\d+\/\d/;
const GAME_ID = /^(\d+ ?[x×] ?\d+) ?([:#])(.+)/is;

export function checkLength(text: string): void {
  if (text.length > LONGEST_BOARDS_TEXT || text.split(/\r\n?|\n/, MOST_LINES + 2).length > MOST_LINES + 1) {
    throw new InputError(
      t("A list of boards can have at most {characters, number} characters and {lines, number} lines.", {
        characters: LONGEST_BOARDS_TEXT,
        lines: MOST_LINES,
      }),
    );
  }
}

/** Every board in `text`, in order. A bad one does not stop the rest; a text without any is an error. */
export function* readBoards(text: string, size?: Size): Generator<Entry> {
  checkLength(text);
  const paragraphs = splitParagraphs(readLines(text));
  const [[top, ...underTop] = [], ...others] = paragraphs;
  if (!top) throw new InputError(t("There is no board here."));
  const read = (some: readonly Line[][]): Generator<Entry> =>
    orInferOne(withoutSizeLines(readParagraphs(some, size)), some.flat(), size);
  const below = underTop.length > 0 ? [underTop, ...others] : others;
  yield* read(isCountOf(top, read(below)) ? below : paragraphs);
}

/** Contests put the number of boards on the first line. */
function isCountOf(top: Line, entries: Iterable<Entry>): boolean {
  let left = cellsOf(top).length === 1 ? Number(cellsOf(top)[0]) : 0;
  let hasBoard = false;
  for (const entry of left >= 1 ? entries : []) {
    hasBoard ||= "board" in entry;
    if (--left < 0) break;
  }
  return hasBoard && left === 0;
}

function* readParagraphs(paragraphs: readonly Line[][], size: Size | undefined): Generator<Entry> {
  const blocks = toBlocks(paragraphs);
  const whole = blocks.length > 1 && readIfOneBoard(blocks.flat(), size);
  if (whole) yield whole;
  else if (blocks.length === 0) yield* readWords(paragraphs, size);
  else for (const block of blocks) yield* orInferOne(readBlock(block, size), block, size);
}

/** Nothing but words may still be boards, run together. If not, it helps most to say what is wrong with the first. */
function* readWords(paragraphs: readonly Line[][], size: Size | undefined): Generator<Entry> {
  let title: Entry | undefined;
  let hasBoard = false;
  for (const lines of paragraphs) {
    for (const entry of orInferOne(readBlock(lines, size), lines, size)) {
      hasBoard ||= "board" in entry;
      if (hasBoard) yield entry;
      else title ??= entry;
    }
  }
  if (title && !hasBoard) yield title;
}

/** `entries`, unless some are wrong and their `lines` are better understood as one board in some wrapping. */
function* orInferOne(
  entries: Iterable<Entry>,
  lines: readonly Line[],
  size: Size | undefined,
): Generator<Entry> {
  if (lines.length < 2 || lines.length > MOST_LINES_INFERRED) return yield* entries;
  const read = [...entries];
  const [one, other] = read.some((entry) => "error" in entry) ? inferBoards(lines, size) : [];
  const found = read.findIndex(
    (entry) => "board" in entry && entry.board.tiles.length === one?.board.tiles.length,
  );
  // What follows a board that needed no help is the rest of its code, or else a bad board.
  const isBadBoard = (entry: Entry): boolean => "board" in entry || !/\p{L} ?[:=]/u.test(entry.text);
  const isBetter = one && !other && (found < 0 || !read.slice(found + 1).some(isBadBoard));
  yield* isBetter ? [{ ...sourceOf(lines), ...one }] : read;
}

/** Course work puts the side, or the rows and columns, before each board. */
function* withoutSizeLines(entries: Iterable<Entry>): Generator<Entry> {
  let held: Entry | undefined;
  for (const entry of entries) {
    const { width, height } = "board" in entry ? entry.board : { width: 0, height: 0 };
    const sizes = [`${width} ${height}`, `${height} ${width}`, width === height && `${width}`];
    if (held && !sizes.includes(held.text)) yield held;
    held = "error" in entry && /^[1-9]\d*( \d+)?$/.test(entry.text) ? entry : undefined;
    if (!held) yield entry;
  }
  if (held) yield held;
}

/** The lines between empty lines. */
function splitParagraphs(lines: Iterable<Line>): Line[][] {
  const found: Line[][] = [[]];
  for (const line of lines) {
    if (line.rows.length > 0) found.at(-1)?.push(line);
    else if (found.at(-1)?.length) found.push([]);
  }
  return found.filter((paragraph) => paragraph.length > 0);
}

/** Paragraphs, less their titles. */
function toBlocks(paragraphs: readonly Line[][]): Line[][] {
  const blocks: Line[][] = [];
  let lone: Line[] | undefined;
  for (const block of paragraphs) {
    const start = block.findIndex((line, index) => !isTitle(line, block[index + 1]));
    // Words above the first board are a title. Later, with no board under them, they are a mistake.
    if (start < 0 && blocks.length === 0) continue;
    // Lines that stand alone belong together: they are the rows of a double-spaced board, or a list.
    if (lone && block.length === 1) lone.push(...block);
    else {
      blocks.push(block.slice(Math.max(start, 0)));
      lone = block.length === 1 ? blocks.at(-1) : undefined;
    }
  }
  return blocks;
}

const cellsOf = (line: Line): string[] => line.rows.flat().filter(Boolean);
const isTooLong = (line: Line): boolean => line.rows[0]?.length === 0;

function isTitle(line: Line, next: Line | undefined): boolean {
  if (isTooLong(line) || GAME_ID.test(line.text) || isScramble(line.text)) return false;
  const cells = cellsOf(line);
  if (cells.some((cell) => ERROR_CELL.test(cell) || (cells.length > 1 && /^(?:nan|null)$/i.test(cell))))
    return false;
  // Only on a wide board are two or three letters likely to be a tile.
  const isWord = (cell: string, fewestLetters: number): boolean =>
    tileOf(cell) === undefined || (cells.length < 8 && cell.length >= fewestLetters && /^[a-z]/i.test(cell));
  if (cells.some((cell) => isWord(cell, 3))) {
    // A row with one bad cell must not pass for a title.
    const words = cells.filter((cell) => isWord(cell, 2)).length;
    const tiles = cells.length - words - (DATE.test(line.text) ? 3 : 0);
    return tiles <= words + (next && cellsOf(next).length === cells.length ? 0 : 1);
  }
  const below = next?.rows.length === 1 && !/[a-z]/i.test(next.text) ? cellsOf(next).length : 0;
  // A spreadsheet's column letters, or the side that course work puts above a board.
  return below > 1 && (/^[a-z\s,;|]+$/i.test(line.text) || line.text === String(below));
}

function* readBlock(block: readonly Line[], size: Size | undefined): Generator<Entry> {
  const whole = block.length > 1 && readIfOneBoard(block, size);
  if (whole) {
    yield whole;
    return;
  }
  const lines = hasColumnNumbers(block) ? block.slice(1) : block;
  const isNumbered = isIndex(lines.map((line) => line.text));
  let run: Line[] = [];
  for (const line of lines) {
    if (standsAlone(line)) {
      yield* readRun(run, size, isNumbered);
      yield readOrInfer([line], size, isNumbered);
      run = [];
    } else run.push(line);
  }
  yield* readRun(run, size, isNumbered);
}

/** A table's header, ",0,1,2,3", would pass for a board. The rows below it have one more cell, their number. */
function hasColumnNumbers([top, next]: readonly Line[]): boolean {
  const heads = top ? cellsOf(top) : [];
  const isOneShort = heads.length > 3 && next?.rows.length === 1 && cellsOf(next).length === heads.length + 1;
  return isOneShort && heads.every((head, at) => head === String(at));
}

function standsAlone({ text, rows }: Line): boolean {
  // "D L" could also be a row of a letter board.
  return rows.length > 1 || GAME_ID.test(text) || (isScramble(text) && /[\d←-↓]|[a-z]{4}/i.test(text));
}

/** Lines that are either one board's rows or a flat list each. Even with mistakes, their tiles tell which. */
function* readRun(run: readonly Line[], size: Size | undefined, isNumbered: boolean): Generator<Entry> {
  if (run.length === 0) return;
  let votesForLists = 0;
  for (const line of run) {
    const tiles = cellsOf(line).flatMap((cell) => tileOf(cell) ?? []);
    const inRange = tiles.filter((tile) => tile <= tiles.length).length;
    const isList = (tiles.length >= 4 && inRange >= tiles.length * 0.75) || isScramble(line.text);
    votesForLists += isList ? tiles.length : -tiles.length;
  }
  const isWordsAlone = run.every((line) => isTitle(line, undefined));
  const stack = votesForLists <= 0 && !isWordsAlone && (readStack(run, size) ?? [readOrInfer(run, size)]);
  // A line that is a whole board, such as "413726058", is no row of a broken one.
  const isWholeBoard = (line: Line): boolean =>
    cellsOf(line).some((cell) => cell.length > 2) &&
    inferBoards([line], size).some(({ board }) => board.tiles.length > cellsOf(line).length);
  if (stack && (stack.every((entry) => "board" in entry) || !run.some(isWholeBoard))) yield* stack;
  else for (const line of run) yield readOrInfer([line], size, isNumbered);
}

/** Boards with no empty line between them. A tile that comes again starts the next, if that makes all of them right. */
function readStack(run: readonly Line[], size: Size | undefined): Entry[] | undefined {
  const stack: Line[][] = [];
  const seen = new Set<string>();
  for (const [index, line] of run.entries()) {
    // No row has a number twice, so "4 4" is the next board's size.
    if (isTitle(line, run[index + 1]) || /^(\d+) \1$/.test(line.text)) {
      seen.clear();
      continue;
    }
    if (cellsOf(line).some((cell) => seen.has(cell))) seen.clear();
    if (seen.size === 0) stack.push([]);
    stack.at(-1)?.push(line);
    for (const cell of cellsOf(line)) seen.add(cell);
  }
  if (stack.length < 2 || stack.some((lines) => lines.length < 2)) return undefined;
  const entries = stack.map((lines) => readEntry(lines, size));
  return entries.every((entry) => "board" in entry) ? entries : undefined;
}

function readIfOneBoard(lines: readonly Line[], size: Size | undefined): Entry | undefined {
  const entry = lines.length <= LARGEST_SIDE * LARGEST_SIDE ? readEntry(lines, size) : undefined;
  return entry && "board" in entry ? entry : undefined;
}

function sourceOf(lines: readonly Line[]): { line: number; text: string } {
  return { line: lines[0]?.number ?? 1, text: lines.map((line) => line.text).join("/") };
}

function readOrInfer(lines: readonly Line[], size: Size | undefined, isNumbered = false): Entry {
  const entry = readEntry(lines, size);
  if ("board" in entry || lines.length > MOST_LINES_INFERRED) return entry;
  const [one, other] = inferBoards(lines, size, isNumbered);
  if (!one) return entry;
  if (!other) return { ...sourceOf(lines), ...one };
  const [first = "", second = ""] = [one, other].map(({ board: { tiles } }) =>
    quote(`${tiles[0]} ${tiles[1]} ... ${tiles.at(-1)}`),
  );
  return {
    ...entry,
    error: t("This can be read in two ways, as {first} or as {second}. Give the tiles alone.", {
      first,
      second,
    }),
  };
}

function readEntry(lines: readonly Line[], size: Size | undefined): Entry {
  const source = sourceOf(lines);
  try {
    return { ...source, ...readBoard(lines, source.text, size) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...source, error: error.message };
  }
}

function readBoard(lines: readonly Line[], text: string, size: Size | undefined): Reading {
  if (lines.some(isTooLong)) {
    throw new InputError(
      `${t("This line has over {most, number} characters.", { most: LONGEST_BOARD_TEXT })} ${askForOneBoardALine()}`,
    );
  }
  const [, sizeText, mark, tiles = ""] = GAME_ID.exec(text) ?? [];
  if (mark === "#") {
    throw new InputError(
      t(
        "This is a random seed, which only Fifteen itself can deal. The game ID is needed: it looks like {example}.",
        { example: quote("3x2:2,5,1,3,4,0") },
      ),
    );
  }
  if (sizeText) {
    checkAgreement(parseSize(sizeText), size);
    return boardOfCells(splitRows(tiles), parseSize(sizeText));
  }
  if (isScramble(text)) return { board: boardOfScramble(text, size), kind: "numbers" };
  return boardOfCells(
    lines.flatMap((line) => line.rows),
    size,
  );
}
