import { t } from "../../core/words.ts";
import { LEVEL_COLUMNS, LEVEL_ROWS } from "./level.ts";

interface Details {
  readonly line: number;
  /** Its number and, if it has one, its title: `2 ("Owl")`. */
  readonly level?: string;
  /** Quoted from the file, or missing from it. */
  readonly text?: string;
  /** Of rows or cells. */
  readonly count?: number;
  /** The line at which a level was given up. */
  readonly reached?: number;
}

/** Something in a level file that was mended or left out. */
export interface Warning extends Details {
  readonly kind: keyof typeof WORDS;
}

type Values = Required<Details>;

// biome-ignore format: a table
const WORDS = {
  "stray-text": ({ line, text }: Values) =>
    t('line {line}: {text} is not part of a level; reading goes on at the next "Level:".', { line, text }),
  "no-keyword": ({ line, level, reached, text }: Values) =>
    t("line {line}: level {level} was left out: at line {reached}, {text} is missing.", { line, level, reached, text }),
  "brick-rows": ({ line, level, reached, count }: Values) =>
    t("line {line}: level {level} was left out: at line {reached}, it has had {count, plural, one {# brick row} other {# brick rows}} instead of {rows}.", { line, level, reached, count, rows: LEVEL_ROWS }),
  "bonus-rows": ({ line, level, reached, count }: Values) =>
    t("line {line}: level {level} was left out: at line {reached}, it has had {count, plural, one {# bonus row} other {# bonus rows}} instead of {rows}.", { line, level, reached, count, rows: LEVEL_ROWS }),
  "unknown-brick": ({ line, level, text }: Values) =>
    t("line {line}: {text} in level {level} is no brick; its cell is empty.", { line, level, text }),
  "unknown-bonus": ({ line, level, text }: Values) =>
    t("line {line}: {text} in level {level} is no bonus; its cell is empty.", { line, level, text }),
  "short-brick-row": ({ line, level, count }: Values) =>
    t("line {line}: a brick row of level {level} has only {count} of its {columns} cells; the rest are empty.", { line, level, count, columns: LEVEL_COLUMNS }),
  "short-bonus-row": ({ line, level, count }: Values) =>
    t("line {line}: a bonus row of level {level} has only {count} of its {columns} cells; the rest are empty.", { line, level, count, columns: LEVEL_COLUMNS }),
  encoding: ({ line, level }: Values) =>
    t("line {line}: level {level} has a letter in its author or title that is not UTF-8. Save the file as UTF-8 to see it.", { line, level }),
  labels: ({ line, level }: Values) =>
    t("line {line}: level {level} should have two lines for its author and title.", { line, level }),
  more: ({ line }: Values) => t("line {line}: and more from here on.", { line }),
};

export const WARNING_KINDS = Object.keys(WORDS) as Warning["kind"][];

export function describeWarning({ kind, ...values }: Warning): string {
  return WORDS[kind]({ level: "", text: "", count: 0, reached: 0, ...values });
}
