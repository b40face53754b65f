import { plural, quote } from "../../core/text.ts";
import { isBonusCode } from "../rules/bonuses.ts";
import { EMPTY, isBrickCode } from "../rules/bricks.ts";
import { LEVEL_COLUMNS, LEVEL_ROWS, type Level, labelOf } from "./level.ts";

const MOST_WARNINGS = 100;
const DOS_END_OF_FILE = "\x1a";
const KEYWORD = /^\s*(version|level|bricks|bonus):/i;

const keywordOf = (line = ""): string | undefined => KEYWORD.exec(line)?.[1]?.toLowerCase();
export const isBlank = (line: string): boolean => line.trim() === "" || line === DOS_END_OF_FILE;

interface Line {
  readonly number: number;
  readonly text: string;
}

interface Section {
  readonly keyword: string;
  readonly noun: string;
  /** The character to keep for one in the file; undefined when it is unknown. */
  read(character: string): string | undefined;
}

const BRICK_SECTION: Section = {
  keyword: "Bricks",
  noun: "brick",
  // F to K are LBreakout's names for f to k once they have grown.
  read: (cell) => (isBrickCode(cell) ? cell : /[F-K]/.test(cell) ? cell.toLowerCase() : undefined),
};
const BONUS_SECTION: Section = {
  keyword: "Bonus",
  noun: "bonus",
  read: (cell) => (isBonusCode(cell) ? cell : undefined),
};

/** Finds the levels in the lines of a file. It mends what it can, and leaves out the rest with a warning. */
export class LevelReader {
  readonly warnings: string[] = [];
  /** The warning for the first level that was left out. */
  firstLoss: string | undefined;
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
        this.#warn(
          this.#next,
          `${quote(text)} is not part of a level; reading goes on at the next "Level:".`,
        );
        isInStrayText = true;
      }
    }
    return levels;
  }

  #readLevel(): Level | undefined {
    this.#levelNumber++;
    const start = this.#next;
    const [author, title] = this.#readLabels();
    const name = `level ${this.#levelNumber}${title ? ` (${quote(title)})` : ""}`;
    const leaveOut = (fault: string): undefined => {
      const reached = Math.min(this.#next + 1, this.#lines.length);
      const message = `${name} was left out: at line ${reached}, ${fault}.`;
      this.#warn(start, message);
      this.firstLoss ??= `line ${start}: ${message}`;
    };
    const brickRows = this.#readRows(BRICK_SECTION);
    if (typeof brickRows === "string") return leaveOut(brickRows);
    if (brickRows.length > LEVEL_ROWS) return leaveOut(wrongHeight(BRICK_SECTION, brickRows));
    const bonusRows = this.#readRows(BONUS_SECTION);
    if (typeof bonusRows === "string") return leaveOut(bonusRows);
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
    if (`${author}${title}`.includes("\ufffd")) {
      const message = `level ${this.#levelNumber} has a letter in its author or title that is not UTF-8.`;
      this.#warn(isInPlace ? this.#next + 1 : this.#next, `${message} Save the file as UTF-8 to see it.`);
    }
    if (isInPlace) this.#next += 2;
    else if (keywordOf(this.#lines[this.#next]) === "bricks") {
      this.#warn(
        this.#next + 1,
        `level ${this.#levelNumber} should have two lines for its author and title.`,
      );
    }
    return [labelOf(author), labelOf(title)];
  }

  /** At least 18 rows, or what is wrong. */
  #readRows(section: Section): Line[] | string {
    if (keywordOf(this.#lines[this.#next]) !== section.keyword.toLowerCase()) {
      return `"${section.keyword}:" is missing`;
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

  #mendGrid(section: Section, rows: readonly Line[], name: string): string[] {
    return rows.map(({ number, text }) => {
      const written = [...text.slice(0, 2 * LEVEL_COLUMNS)].slice(0, LEVEL_COLUMNS);
      const cells = written.map((cell) => (cell === EMPTY || isBlank(cell) ? EMPTY : section.read(cell)));
      const unknown = written[cells.indexOf(undefined)];
      if (unknown)
        this.#warn(number, `${quote(unknown)} in ${name} is no ${section.noun}; its cell is empty.`);
      if (cells.length < LEVEL_COLUMNS) {
        const size = `${cells.length} of its ${LEVEL_COLUMNS} cells`;
        this.#warn(number, `a ${section.noun} row of ${name} has only ${size}; the rest are empty.`);
      }
      return cells
        .map((cell) => cell ?? EMPTY)
        .join("")
        .padEnd(LEVEL_COLUMNS, EMPTY);
    });
  }

  #warn(line: number, message: string): void {
    if (this.warnings.length < MOST_WARNINGS) this.warnings.push(`line ${line}: ${message}`);
    else if (this.warnings.length === MOST_WARNINGS)
      this.warnings.push(`line ${line}: and more from here on.`);
  }
}

function wrongHeight(section: Section, rows: readonly Line[]): string {
  return `it has had ${plural(rows.length, `${section.noun} row`)} instead of ${LEVEL_ROWS}`;
}
