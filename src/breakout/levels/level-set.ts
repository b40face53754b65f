import { strToU8 } from "fflate";
import { decodeText } from "../../core/decode-text.ts";
import { InputError } from "../../core/errors.ts";
import { cutText, formatBytes, printable } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { type Level, labelOf, padGrid } from "./level.ts";
import { isBlank, LevelReader } from "./reader.ts";
import { describeWarning, type Warning } from "./warnings.ts";

export interface LevelSet {
  /** The author's revision of the set, such as "1.00". */
  readonly version: string;
  readonly levels: Level[];
  /** What was mended or left out. Each starts with its line, as "line 58: ". */
  readonly warnings: string[];
}

/** Room for about 7,000 levels; the largest set known has 278. */
export const MOST_LEVEL_SET_BYTES = 4 * 1024 * 1024;
/** What LBreakoutHD keeps of a title or an author. */
const KEPT_LABEL_BYTES = 30;
const FIRST_VERSION = "1.00";

/** Reads a file of LBreakout2 or LBreakoutHD. A broken level becomes a warning; no level at all is an error. */
export function parseLevelSet(file: string | Uint8Array): LevelSet {
  const set = readLevelSet(file);
  return { ...set, warnings: set.warnings.map(describeWarning) };
}

/** The same, with warnings that can be stored and told in any language. */
export function readLevelSet(
  file: string | Uint8Array,
): Omit<LevelSet, "warnings"> & { warnings: Warning[] } {
  if (file.length > MOST_LEVEL_SET_BYTES) {
    throw new InputError(
      t("This level set is larger than the limit of {limit}.", { limit: formatBytes(MOST_LEVEL_SET_BYTES) }),
    );
  }
  const lines = (typeof file === "string" ? file : decodeText(file)).split(/\r{0,2}\n|\r/);
  if (lines.at(-1) === "") lines.pop();
  const reader = new LevelReader(lines);
  const levels = reader.readLevels();
  if (levels.length > 0) return { version: versionOf(lines), levels, warnings: reader.warnings };
  throw new InputError(
    reader.firstLoss
      ? t("No level could be read; {warning}", { warning: describeWarning(reader.firstLoss) })
      : t('This is not an LBreakout level set: no line starts with "Level:".'),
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

/** What to tell someone who exports these levels, if LBreakoutHD will cut a title or an author short. */
export function exportNoteOf(levels: readonly Level[]): string | undefined {
  const bytesOf = (text: string): number => strToU8(text).length;
  const long = levels
    .flatMap(({ title, author }) => [labelOf(title), labelOf(author)])
    .find((label) => bytesOf(label) > KEPT_LABEL_BYTES);
  if (long === undefined) return undefined;
  const kept = printable(cutText(long, KEPT_LABEL_BYTES, bytesOf));
  return t(
    'LBreakoutHD shows only the first {bytes} bytes of a title or an author, as in "{kept}". The file holds all of it.',
    { bytes: KEPT_LABEL_BYTES, kept },
  );
}

function versionOf(lines: readonly string[]): string {
  const first = lines.find((line) => !isBlank(line)) ?? "";
  const [, major, minor = ""] = /^version:\s*(\d{1,6})(?:\.(\d{1,2}))?/i.exec(first.trim()) ?? [];
  return major ? `${Number(major)}.${minor.padEnd(2, "0")}` : FIRST_VERSION;
}
