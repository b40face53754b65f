import { quote } from "../../core/text.ts";
import { isBonusCode } from "../rules/bonuses.ts";
import { EMPTY, isBrickCode } from "../rules/bricks.ts";
import { LEVEL_COLUMNS, LEVEL_ROWS, type Level, labelOf } from "./level.ts";
import type { Warning } from "./warnings.ts";

const MOST_WARNINGS = 100;
const DOS_END_OF_FILE = "\x1a";
const KEYWORD = /^\s*(version|level|bricks|bonus):/i;

const keywordOf = (line = ""): string | undefined => KEYWORD.exec(line)?.[1]?.toLowerCase();
export const isBlank = (line: string): boolean => line.trim() === "" || line === DOS_END_OF_FILE;

interface Line {
  readonly number: number;
  readonly text: string;
}

/** Why a level is left out. */
type Fault = Pick<Warning, "kind" | "text" | "count">;

interface Section {
  readonly keyword: string;
  readonly cell: "brick" | "bonus";
  /** The character to keep for one in the file; undefined when it is unknown. */
  read(character: string): string | undefined;
}

const BRICK_SECTION: Section = {
  keyword: "Bricks",
  cell: "brick",
  // F to K are LBreakout's names for f to k once they have grown.
  read: (cell) => (isBrickCode(cell) ? cell : /[F-K]/.test(cell) ? cell.toLowerCase() : undefined),
};
const BONUS_SECTION: Section = {
  keyword: "Bonus",
  cell: "bonus",
  read: (cell) => (isBonusCode(cell) ? cell : undefined),
};

/** Finds the levels in the lines of a file. It mends what it can, and leaves out the rest with a warning. */
export class LevelReader {
  readonly warnings: Warning[] = [];
  /** The warning for the first level that was left out. */
  firstLoss: Warning | undefined;
  readonly #lines: readonly string[];
  #next = 0;
  #levelNumber = 0;

  constructor(lines: readonly string[]) {
    this.#lines = lines;
  }

  readLevels(): Level[] {
    const levels: Level[] = [];
    let isInStrayText = false;
    while (this.#next < this.#lines.length) {
      const text = this.#lines[this.#next++] ?? "";
      const keyword = keywordOf(text);
      if (keyword === "level") {
        const level = this.#readLevel();
        if (level) levels.push(level);
        // What is left of a broken level has had its warning.
        isInStrayText = !level;
      } else if (keyword !== "version" && !isBlank(text) && !isInStrayText) {
        this.#warn({ kind: "stray-text", line: this.#next, text: quote(text) });
        isInStrayText = true;
      }
    }
    return levels;
  }

  #readLevel(): Level | undefined {
    this.#levelNumber++;
    const start = this.#next;
    const [author, title] = this.#readLabels();
    const name = `${this.#levelNumber}${title ? ` (${quote(title)})` : ""}`;
    const leaveOut = (fault: Fault): undefined => {
      const reached = Math.min(this.#next + 1, this.#lines.length);
      const warning = { ...fault, line: start, level: name, reached };
      this.#warn(warning);
      this.firstLoss ??= warning;
    };
    const brickRows = this.#readRows(BRICK_SECTION);
    if (!Array.isArray(brickRows)) return leaveOut(brickRows);
    if (brickRows.length > LEVEL_ROWS) return leaveOut(wrongHeight(BRICK_SECTION, brickRows));
    const bonusRows = this.#readRows(BONUS_SECTION);
    if (!Array.isArray(bonusRows)) return leaveOut(bonusRows);
    // Anything after the last row is read again, as text between levels.
    this.#next = bonusRows[LEVEL_ROWS - 1]?.number ?? this.#next;
    return {
      title,
      author,
      bricks: this.#mendGrid(BRICK_SECTION, brickRows, name),
      bonuses: this.#mendGrid(BONUS_SECTION, bonusRows.slice(0, LEVEL_ROWS), name),
    };
  }

  /** Position decides first, since a title may be empty or look like a keyword. */
  #readLabels(): [author: string, title: string] {
    const isInPlace = keywordOf(this.#lines[this.#next + 2]) === "bricks";
    const [author, title] = isInPlace
      ? this.#lines.slice(this.#next, this.#next + 2)
      : this.#readToKeyword()
          .map(({ text }) => text)
          .filter((text) => !isBlank(text));
    const level = String(this.#levelNumber);
    if (`${author}${title}`.includes("\ufffd"))
      this.#warn({ kind: "encoding", line: isInPlace ? this.#next + 1 : this.#next, level });
    if (isInPlace) this.#next += 2;
    else if (keywordOf(this.#lines[this.#next]) === "bricks") {
      this.#warn({ kind: "labels", line: this.#next + 1, level });
    }
    return [labelOf(author), labelOf(title)];
  }

  /** At least 18 rows, or what is wrong. */
  #readRows(section: Section): Line[] | Fault {
    if (keywordOf(this.#lines[this.#next]) !== section.keyword.toLowerCase()) {
      return { kind: "no-keyword", text: quote(`${section.keyword}:`) };
    }
    this.#next++;
    const lines = this.#readToKeyword();
    // A blank line is a row whose spaces were trimmed, unless the grid is whole without it.
    const written = lines.filter(({ text }) => !isBlank(text));
    if (written.length >= LEVEL_ROWS) return written;
    if (lines.length < LEVEL_ROWS) return wrongHeight(section, lines);
    return lines.filter(({ text }, row) => row < LEVEL_ROWS || !isBlank(text));
  }

  #readToKeyword(): Line[] {
    const lines: Line[] = [];
    for (; this.#next < this.#lines.length; this.#next++) {
      const text = this.#lines[this.#next] ?? "";
      if (keywordOf(text)) break;
      lines.push({ number: this.#next + 1, text });
    }
    return lines;
  }

  #mendGrid(section: Section, rows: readonly Line[], level: string): string[] {
    return rows.map(({ number: line, text }) => {
      const written = [...text.slice(0, 2 * LEVEL_COLUMNS)].slice(0, LEVEL_COLUMNS);
      const cells = written.map((cell) => (cell === EMPTY || isBlank(cell) ? EMPTY : section.read(cell)));
      const unknown = written[cells.indexOf(undefined)];
      if (unknown) this.#warn({ kind: `unknown-${section.cell}`, line, level, text: quote(unknown) });
      if (cells.length < LEVEL_COLUMNS)
        this.#warn({ kind: `short-${section.cell}-row`, line, level, count: cells.length });
      return cells
        .map((cell) => cell ?? EMPTY)
        .join("")
        .padEnd(LEVEL_COLUMNS, EMPTY);
    });
  }

  #warn(warning: Warning): void {
    if (this.warnings.length < MOST_WARNINGS) this.warnings.push(warning);
    else if (this.warnings.length === MOST_WARNINGS) this.warnings.push({ kind: "more", line: warning.line });
  }
}

function wrongHeight(section: Section, rows: readonly Line[]): Fault {
  return { kind: `${section.cell}-rows`, count: rows.length };
}
