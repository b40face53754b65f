import { decodeText } from "../core/decode-text.ts";
import { InputError } from "../core/errors.ts";
import { formatBytes, plural, quote } from "../core/text.ts";
import { isBonusCode } from "./bonuses.ts";
import { EMPTY, isBrickCode } from "./bricks.ts";
import { LEVEL_COLUMNS, LEVEL_ROWS, type Level, LONGEST_LABEL, padGrid } from "./level.ts";

export interface LevelSet {
  /** The author's revision of the set, such as "1.00". */
  readonly version: string;
  readonly levels: Level[];
  /** What was mended or left out. Each starts with its line, as "line 58: ". */
  readonly warnings: string[];
}

/** Room for about 7,000 levels; the largest set known has 278. */
export const MOST_LEVEL_SET_BYTES = 4 * 1024 * 1024;
const MOST_WARNINGS = 100;
const FIRST_VERSION = "1.00";

const DOS_END_OF_FILE = "\x1a";

const KEYWORD = /^\s*(version|level|bricks|bonus):/i;
const keywordOf = (line = ""): string | undefined => KEYWORD.exec(line)?.[1]?.toLowerCase();
const isBlank = (line: string): boolean => line.trim() === "" || line === DOS_END_OF_FILE;

/** Reads a file of LBreakout2 or LBreakoutHD. A broken level becomes a warning; no level at all is an error. */
export function parseLevelSet(file: string | Uint8Array): LevelSet {
  if (file.length > MOST_LEVEL_SET_BYTES) {
    throw new InputError(`This level set is larger than the limit of ${formatBytes(MOST_LEVEL_SET_BYTES)}.`);
  }
  const lines = (typeof file === "string" ? file : decodeText(file)).split(/\r{0,2}\n|\r/);
  if (lines.at(-1) === "") lines.pop();
  const reader = new LevelReader(lines);
  const levels = reader.readLevels();
  if (levels.length > 0) return { version: versionOf(lines), levels, warnings: reader.warnings };
  throw new InputError(
    reader.firstLoss
      ? `No level could be read; ${reader.firstLoss}`
      : 'This is not an LBreakout level set: no line starts with "Level:".',
  );
}

/** Writes a file that LBreakout2 and LBreakoutHD open too. */
export function formatLevelSet(set: {
  readonly version?: string;
  readonly levels: readonly Level[];
}): string {
  const lines = set.levels.flatMap((level) => [
    "Level:",
    labelOf(level.author),
    labelOf(level.title),
    "Bricks:",
    ...padGrid(level.bricks),
    "Bonus:",
    ...padGrid(level.bonuses),
  ]);
  return `Version: ${labelOf(set.version ?? FIRST_VERSION)}\n${lines.map((line) => `${line}\n`).join("")}`;
}

function versionOf(lines: readonly string[]): string {
  const first = lines.find((line) => !isBlank(line)) ?? "";
  const [, major, minor = ""] = /^version:\s*(\d{1,6})(?:\.(\d{1,2}))?/i.exec(first.trim()) ?? [];
  return major ? `${Number(major)}.${minor.padEnd(2, "0")}` : FIRST_VERSION;
}

function labelOf(text = ""): string {
  return text
    .trim()
    .slice(0, LONGEST_LABEL)
    .replace(/[\r\n]/g, " ")
    .trim();
}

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

class LevelReader {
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
