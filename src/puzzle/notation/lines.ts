import { withPlainDigits } from "../board/labels.ts";

/** One line of someone's text, cut into cells but not yet understood. */
export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** With the spaces and separators around it, any of which may mark the gap. */
  readonly untrimmed: string;
  /** An empty spreadsheet cell is "". A line that only parts two blocks has no rows. */
  readonly rows: readonly (readonly string[])[];
}

/** Room for the largest board, however it is spaced. */
export const LONGEST_BOARD_TEXT = 500_000;

/** Stands for a line break inside a list, where it ends no row. */
const SOFT_BREAK = "\v";
/** A spreadsheet's errors, and the "###" of a column that is too narrow, are bad cells and no comments. */
export const ERROR_CELL = /^(?:#[A-Z]{2,5}[!?]|#DIV\/0!|#?N\/A|##+|Err:\d+)$/i;
const HASHES = "#+(?:[\\t,;|]|(?: +[\\d#]+){2})|(?<=\\d[\\s,;|]+#)#+(?:$| \\d)";
const COMMENT_MARK = `(?<!#)#(?![A-Z]{2,5}[!?]|DIV/0!|N/A|${HASHES})`;
/** "# 7 8" may be a row whose gap is "#". */
const HASH_AND_NUMBERS = /^\s*#(?:[\s,;|]+\d+){2,}\s*$/;
const COMMENT = new RegExp(`^[\\s,;]*${COMMENT_MARK}`);
const TRAILING_COMMENT = new RegExp(`\\s${COMMENT_MARK}.*`);
export const GLUED_COMMENT = new RegExp(`(?<=\\S)${COMMENT_MARK}(?![\\s,;|/\\]]*[\\d#]).*`, "u");
/** The slash in "#DIV/0!" and "#N/A" ends no row. Nor does the one in "N/A", unless the tiles are letters. */
const ROW_END = { amongLetters: /(?<!#DIV|#N)\/|[[\]]/, amongNumbers: /(?<!N)\/|[[\]]/i };
/** The lines of a drawn frame or of a Markdown table, such as "+---+---+". */
const FRAME = /^(?=.*[-=─━═])(?=.*[+|┌-╋╒-╬])[-+=|:\s─-╿]+$/;
/** Nothing but separators, or a ruled line. */
const BLANK = /^[\s,;|/[\]]*(?:[-=_*~]{3,}\s*)?$/;
/** As in "board = [[1, 2], [3, 0]]" and "Scramble: R2 D2 L U", but not the size in "3x2:". */
const NAME = /^\s*\p{L}[\p{L}\d _]{0,40}[:=](?=\s*\[|(?:[^\p{L}\d]+[\p{L}\d]+){4})/u;

/** A list of nested lists, or of objects, holds several boards. */
const BETWEEN_BOARDS = /(?<=\] ?\]), ?(?=\[ ?\[)|(?<=\]), ?(?=\[ ?\p{L}\w{0,40}:)/u;

/** Undoes what keyboards, editors, spreadsheets and chat programs do to text. */
function tidy(text: string): string {
  return withPlainDigits(text)
    .replace(/(?! )[\p{Zs}\uff01-\uffee]/gu, (sign) => sign.normalize("NFKC"))
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/\p{Cf}|["'`‘’“”„]|\cZ$/gu, "")
    .replace(/[–—−]/g, "-")
    .replace(/[\u060c、]/g, ",")
    .replace(/\u061b/g, ";")
    .replace(/[\u060d⁄∕・]/g, "/")
    .replace(/[│┃║]/g, "|")
    .replace(/[({]/g, "[")
    .replace(/[)}]/g, "]");
}

const isRowOfHash = (line: string, beside = ""): boolean =>
  HASH_AND_NUMBERS.test(line) &&
  !/[^\d\s,;|]/.test(beside) &&
  splitCells(line).length === splitCells(beside).length;

/** The lines of `text`, less its comments and frames. */
export function* readLines(text: string): Generator<Line> {
  const plain = tidy(text)
    .split("\n")
    .map((line, at, all) => {
      if (isRowOfHash(line, all[at - 1]) || isRowOfHash(line, all[at + 1])) return line.replace("#", "?");
      return COMMENT.test(line) ? "#" : line.replace(TRAILING_COMMENT, "");
    })
    .join("\n")
    .replace(/\[[^[\]/#]*\]/g, (list) => list.replaceAll("\n", SOFT_BREAK));
  let number = 1;
  for (const line of plain.split("\n")) {
    if (line !== "#" && !FRAME.test(line)) {
      for (const piece of line.replace(NAME, "").split(BETWEEN_BOARDS)) {
        yield {
          number,
          text: piece.replace(/^[\s,;]+/, "").trimEnd(),
          untrimmed: piece,
          // A line that no board could fill is not worth cutting up.
          rows: BLANK.test(piece) ? [] : piece.length > LONGEST_BOARD_TEXT ? [[], []] : splitRows(piece),
        };
      }
    }
    number += line.split(SOFT_BREAK).length;
  }
}

export function splitRows(text: string): string[][] {
  const rowsAt = (mark: RegExp): string[][] =>
    text
      .split(mark)
      .map(splitCells)
      .filter((row) => row.some(Boolean));
  const hasLetters = /[a-z]/i.test(text.replace(/N\/A/gi, ""));
  const rows = rowsAt(hasLetters ? ROW_END.amongLetters : ROW_END.amongNumbers);
  // Semicolons and bars part cells, unless something else already does: "1 2 3; 4 5 0".
  const [only] = rows;
  if (rows.length > 1 || !only || !/[;|]/.test(text)) return rows;
  const finer = rowsAt(/[;|[\]]/);
  return finer.every((row) => row.filter(Boolean).length > 1) ? finer : rows;
}

function splitCells(row: string): string[] {
  const fields = row.split(/[,;|]/.test(row) ? /[,;|]/ : "\t").map((field) => field.trim());
  // Only where every field is a cell can an empty field be one.
  return fields.some((field) => /\s/.test(field)) ? row.split(/[\s,;|]+/).filter(Boolean) : fields;
}
