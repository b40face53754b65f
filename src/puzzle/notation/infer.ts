// The second look at text that is no board as it stands. Three ideas cover what people have: cut the cells
// another way, look for the run of cells that forms a board, and take the one odd cell as the gap.
import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { type Message, msg, t } from "../../core/words.ts";
import { GAP, LARGEST_SIDE, type Size } from "../board/board.ts";
import { boardOfCells, type Reading, type Row, tileOf } from "./cells.ts";
import { ERROR_CELL, GLUED_COMMENT, type Line, LONGEST_BOARD_TEXT, splitRows } from "./lines.ts";

/** Rows of cells, and what had to be assumed to get them. */
interface Attempt {
  readonly rows: readonly Row[];
  readonly notes: readonly string[];
  /** Numbers that were left out, other than the board's size. */
  readonly strays?: readonly string[];
}

/** Room for a line's number before a board, and for its length and node count after it. */
const MOST_STRAYS = 6;
/** Four cells make a board by chance too often to be picked out from among others. */
const FEWEST_AMONG_STRAYS = 6;
const MOST_CELLS = 2 * LARGEST_SIDE * LARGEST_SIDE;
const GAP_WORD = /^(?:\w+\.)?(?:none|null|nil|nan|undefined|blank|empty|gap|space|hole|x+)$/i;
/** As in "b = 1 2 3". It is too short to pass for a word, and would be taken for the gap. */
const SHORT_NAME = /\b[a-z]{1,2} ?= ?/gi;
const SIZE_IN_FRONT = /\b([1-9]\d?)[x×](\d\d?)(?::|\s+[\d[])/i;
const NAMED_SIDES = [/\b(?:width|cols|columns) ?[:=] ?(\d+)/i, /\b(?:height|rows) ?[:=] ?(\d+)/i];
/** A number that says what it is: a list's "12. ", "moves: 12" or "12 moves". */
const LABELLED = /^\s*(\d+)[.\]] |\p{L} ?[:=] ?(\d+)(?![\s,;]*\d)|(?<!\d)(\d+) (?:moves|steps)/gimu;
/** Programs that count tiles from 0 need another mark for the gap. */
const GAP_BELOW_ZERO = /^(?:-1|none|null)$/i;
const RUN_TOGETHER = msg("each character is a tile");
const BASE_36 = msg("letters count on from 10");

const isNumber = (cell: string): boolean => /^\d+$/.test(cell);
const isWord = (cell: string): boolean => /\p{L}{3}|[:=]/u.test(cell) && !GAP_WORD.test(cell);
const hasRepeats = (cell: string): boolean => new Set(cell).size < cell.length;

/** Ways to cut a cell further, the gentlest first. */
const CUTS: readonly (readonly [note: Message | "", cut: (cell: string) => string[]])[] = [
  ["", (cell) => cell.split(/(?<=[:=])/).map((part) => part.replace(/^(\d+)[.:]$/, "$1"))],
  ["", (cell) => [/^\d[\d.]*e\+?\d+$/i.test(cell) ? String(Number(cell)) : cell]],
  [msg("the signs only part the tiles"), (cell) => cell.match(/(?:^-)?[\p{L}\d_*]+/gu) ?? []],
  [BASE_36, (cell) => [cell.replace(/^0x0?(?=.)/i, "")]],
  [RUN_TOGETHER, charactersOf],
  [RUN_TOGETHER, (cell) => [...cell.replace(/(?<=\w\w)[-.:](?=\w\w)/g, "")]],
  [
    RUN_TOGETHER,
    (cell) =>
      /\d\D*\d/.test(cell) || (/[_.*-]/.test(cell) && !hasRepeats(cell)) ? charactersOf(cell) : [cell],
  ],
];

/** A 64-bit number in code may have separators and a suffix, and leaves out a leading zero. */
function charactersOf(cell: string): string[] {
  const hex = /^0x([\da-f_]{15,})[uln]*$/i.exec(cell)?.[1];
  return [...(hex?.replaceAll("_", "").padStart(16, "0") ?? cell)];
}

/** Whether numbers rise from row to row, as in a list's numbering or a table's index. */
export function isIndex(cells: readonly (string | undefined)[]): boolean {
  const numbers = cells.map((cell) => Number.parseInt(cell ?? "", 10));
  return cells.length > 1 && numbers.every((number, at) => number > (numbers[at - 1] ?? -1));
}

/** The boards that `lines` could mean: none, one, or several that are equally likely. */
export function inferBoards(lines: readonly Line[], asked: Size | undefined, isNumbered = false): Reading[] {
  if (lines.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_BOARD_TEXT) return [];
  const texts = lines.map((line) => line.untrimmed.replace(GLUED_COMMENT, "").replace(SHORT_NAME, ""));
  const size = asked ?? sizeStatedIn(texts.join("\n"));
  if (hasBadRow(lines)) return [];
  const labelled = Array.from(texts.join("\n").matchAll(LABELLED), (match) => match.slice(1).join(""));
  const tried = new Set<string>();
  for (const [note, cutRows] of cutsOf(texts)) {
    const rows = cutRows.map((row) => row.filter((cell) => !isWord(cell))).filter((row) => row.some(Boolean));
    const count = rows.reduce((sum, row) => sum + row.length, 0);
    if (count < 3 || count > MOST_CELLS) continue;
    const hasWords = cutRows.some((row) => row.some(isWord));
    const notes = [note && t(note), hasWords ? t("the words are no part of it") : ""];
    const start = { rows: note === RUN_TOGETHER || note === BASE_36 ? inBase36(rows, count) : rows, notes };
    if (tried.size === tried.add(start.rows.join("/")).size) continue;
    for (const attempt of [...withoutIndexes(start, isNumbered), ...withBlankFilled(start, lines)]) {
      const whole = readingOf(attempt, size);
      if (whole) return [whole];
      const readings = [...runsOf(attempt, size)].flatMap((run) => {
        const reading = readingOf(run, size);
        const leftOver = run.strays?.filter((stray) => !labelled.includes(stray)) ?? [];
        return reading && !couldBeLarger(reading.board, leftOver) ? { ...reading, leftOver } : [];
      });
      const distinct = new Map(readings.map((reading) => [reading.board.tiles.join(), reading]));
      if (distinct.size > 0) return [...distinct.values()];
    }
  }
  return [];
}

/** A spreadsheet's error, or words in the shape of one more row, may stand where tiles should. */
function hasBadRow(lines: readonly Line[]): boolean {
  const rows = lines.flatMap((line) => line.rows).map((row) => row.filter(Boolean));
  const isWordsUnderTiles = (row: Row, above: Row = []): boolean =>
    row.length > 1 &&
    row.length === above.length &&
    above.every(isNumber) &&
    row.some(isWord) &&
    !/[:=]/.test(`${row}`) &&
    !row.some(isNumber);
  return rows.some(
    (row, at) => row.some((cell) => ERROR_CELL.test(cell)) || isWordsUnderTiles(row, rows[at - 1]),
  );
}

/** Whether a number that is left over could be a tile of the next larger board. */
const couldBeLarger = ({ width, height }: Size, leftOver: readonly string[]): boolean =>
  leftOver.map(Number).some((number) => number >= width * height && number < (width + 1) * (height + 1));

function sizeStatedIn(text: string): Size | undefined {
  const [width, height] =
    SIZE_IN_FRONT.exec(text)?.slice(1) ?? NAMED_SIDES.map((side) => side.exec(text)?.[1]);
  return width && height ? { width: Number(width), height: Number(height) } : undefined;
}

/** The lines as rows of cells, cut in each of the ways. */
function* cutsOf(texts: readonly string[]): Generator<[note: Message | "", rows: Row[]]> {
  const written = texts.flatMap(splitRows);
  // Plain tiles cannot be cut further, and a file may have thousands of boards with a mistake.
  if (written.every((row) => row.every((cell) => /^\d{0,2}$/.test(cell)))) return yield ["", written];
  // Signs that part tiles come many at a time. One by itself is the gap, and no cut may lose it.
  const [sign, another] = written.flat().filter((cell) => /^[^\p{L}\d]$/u.test(cell));
  const isGap = (cell: string): boolean => cell === "" || (cell === sign && !another);
  for (const [note, cut] of CUTS) {
    if (note === RUN_TOGETHER && written.some((row) => row.filter(isNumber).length > 6)) return;
    yield [note, written.map((row) => row.flatMap((cell) => (isGap(cell) ? cell : cut(cell))))];
  }
  // Tiles that are run together may have a space for the gap, or be one field of a line.
  if (texts.join("").split(" ").length === 2)
    yield [RUN_TOGETHER, texts.map((text) => [...text.replace(" ", "_")])];
  const fields =
    texts.length === 1 ? written.flat().filter((cell) => cell.length >= 9 && !/[:=]/.test(cell)) : [];
  if (fields.length === 1) yield [RUN_TOGETHER, fields.map(charactersOf)];
}

/** Among digits, letters go on counting from 10. */
function inBase36(rows: readonly Row[], count: number): readonly Row[] {
  if (!rows.some((row) => row.includes("1"))) return rows;
  const numberOf = (cell: string): number => (cell.length === 1 ? Number.parseInt(cell, 36) : Number.NaN);
  return rows.map((row) => row.map((cell) => (numberOf(cell) <= count ? String(numberOf(cell)) : cell)));
}

/** The rows as they are, then without the numbers that a table has along its top and down its side. */
function* withoutIndexes(attempt: Attempt, isNumbered: boolean): Generator<Attempt> {
  const [top = [], ...below] = attempt.rows;
  const notes = [...attempt.notes, t("the rows or columns are numbered")];
  const ifEnough = (rows: readonly Row[]): Attempt[] =>
    rows.flat().length < FEWEST_AMONG_STRAYS ? [] : [{ rows, notes }];
  if (isNumbered) yield* ifEnough([top.slice(1), ...below].filter((row) => row.length > 0));
  yield attempt;
  // The corner is empty, or "Unnamed: 0".
  const heads = top
    .filter(Boolean)
    .map(Number)
    .slice(Number(top[1] === "0" && top[0] === "0"));
  const hasHeader = below.length > 1 && [0, 1].some((from) => heads.every((head, at) => head === from + at));
  if (hasHeader) yield* ifEnough(below);
  for (const rows of hasHeader ? [attempt.rows, below] : [attempt.rows]) {
    if (isIndex(rows.map((row) => row[0]))) yield* ifEnough(rows.map((row) => row.slice(1)));
  }
}

/** One line is a cell short: the gap is where its spacing is wider than the others', or else at its end. */
function* withBlankFilled({ rows, notes }: Attempt, lines: readonly Line[]): Generator<Attempt> {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const short = rows.findIndex((row) => row.length === width - 1);
  const own = lines.slice(-rows.length);
  const isRow = (line: Line, row: Row = []): boolean =>
    `${line.rows}` === `${row}` || line.text === row.join("");
  const isPlain = own.length === rows.length && own.every((line, at) => isRow(line, rows[at]));
  if (short < 0 || !isPlain || rows.some((row) => row.some((cell) => tileOf(cell) === GAP))) return;
  const spacings = own.map(({ untrimmed, text }) => [
    untrimmed.indexOf(text),
    ...(text.match(/\s+/g) ?? []).map(({ length }) => length),
  ]);
  const [spacing = []] = spacings.splice(short, 1);
  const widestIndent = Math.max(...spacings.map(([indent = 0]) => indent));
  const widestSpace = Math.max(...spacings.flatMap((spaces) => spaces.slice(1)));
  // In aligned columns, a shorter number has one more space before it.
  const padding = widestSpace > 1 ? 1 : 0;
  const [hole = width, another] = spacing.flatMap((space, at) =>
    space > padding + (at ? widestSpace : widestIndent) ? [at] : [],
  );
  if (another) return;
  yield {
    rows: rows.map((row, at) => (at === short ? [...row.slice(0, hole), "0", ...row.slice(hole)] : row)),
    notes: [...notes, t("the blank in row {row} is the gap", { row: short + 1 })],
  };
}

/** Every run of cells that leaves only a few strays before and after it, of a kind that no mistake would leave. */
function* runsOf({ rows, notes }: Attempt, size: Size | undefined): Generator<Attempt> {
  const cells = rows.flatMap((row, rowIndex) => row.map((text) => ({ text, rowIndex })));
  for (let strays = 1; strays <= MOST_STRAYS && 3 * strays < cells.length; strays++) {
    const count = cells.length - strays;
    if (count < FEWEST_AMONG_STRAYS) return;
    for (let from = 0; from <= strays; from++) {
      const [first, last] = [cells[from]?.rowIndex ?? 0, cells[from + count - 1]?.rowIndex ?? 0];
      const isList = first === last;
      const isWholeRows = cells[from - 1]?.rowIndex !== first && cells[from + count]?.rowIndex !== last;
      const fits = size ? count === size.width * size.height : !isList || Number.isInteger(Math.sqrt(count));
      if (!fits || !(isWholeRows || (isList && count >= 9 && !notes.includes(t(RUN_TOGETHER))))) continue;
      const texts = (start: number, end?: number): string[] =>
        cells.slice(start, end).map(({ text }) => text);
      const run = isList ? [texts(from, from + count)] : rows.slice(first, last + 1);
      const sides = isList ? [Math.sqrt(count), Math.sqrt(count)] : [run.length, count / run.length];
      const isSize = (row: Row): boolean => [`${sides}`, `${[...sides].reverse()}`].includes(`${row}`);
      const outer = [...rows.slice(0, first), ...rows.slice(last + 1)];
      if (!outer.map((row) => row.filter(isNumber)).every((row) => row.length < 2 || isSize(row))) continue;
      // The next higher tile, or none for the gap, would suggest a larger board with a mistake in it.
      const near = [...(isWholeRows ? [] : texts(0, from)), ...texts(from + count)];
      const filled = run.flat().filter(Boolean);
      const hasTile = (row: Row, tile: number): boolean => row.some((cell) => tileOf(cell) === tile);
      if (hasTile(near, count) || hasTile(filled, count)) continue;
      if (hasTile(filled, filled.length) && filled.length + 1 !== count) continue;
      const left = [...texts(0, from), ...texts(from + count)].join(" ").trim();
      const isMeasure = (cell: string): boolean => isWholeRows && [...sides, count].includes(Number(cell));
      const numbers = left.split(" ").filter((cell) => isNumber(cell) && !isMeasure(cell));
      yield {
        rows: run,
        notes: [...notes, left && t("{text} is no part of it", { text: quote(left) })],
        strays: numbers,
      };
    }
  }
}

function readingOf({ rows, notes }: Attempt, size: Size | undefined): Reading | undefined {
  const cells = rows.flat();
  const below = cells.find((cell) => GAP_BELOW_ZERO.test(cell));
  if (
    below &&
    cells.includes("0") &&
    cells.every((cell) => cell === below || Number(cell) < cells.length - 1)
  ) {
    const raised = rows.map((row) => row.map((cell) => (cell === below ? cell : String(Number(cell) + 1))));
    return readingOf(
      { rows: raised, notes: [...notes, t("the tiles count from 0, so each is one higher")] },
      size,
    );
  }
  const hasNumbers = cells.filter(isNumber).length * 2 > cells.length;
  const isOdd = (cell: string): boolean =>
    hasNumbers
      ? !isNumber(cell)
      : tileOf(cell) === undefined || (GAP_WORD.test(cell) && (tileOf(cell) ?? 0) > cells.length);
  const [odd, another] = cells.filter((cell) => tileOf(cell) !== GAP && isOdd(cell));
  // Nobody marks a gap with a sign that cannot be seen: the text is damaged.
  if (odd && /[\p{Cc}\ufffd]/u.test(odd)) return undefined;
  const tiles = cells.filter(Boolean).map((cell) => (cell === odd ? GAP : (tileOf(cell) ?? GAP)));
  // Most runs fail here, which is far quicker than being told why.
  if (another !== undefined || new Set(tiles).size < tiles.length) return undefined;
  if (tiles.some((tile) => tile > cells.length)) return undefined;
  const said = [...notes, odd && t("{text} is the gap", { text: quote(odd) })].filter(Boolean);
  const filled = rows.map((row) => row.map((cell) => (cell === odd ? "0" : cell)));
  try {
    return { ...boardOfCells(filled, size), inferred: said.join("; ") || t("only the tiles count") };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
