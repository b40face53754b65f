import { InputError } from "../../core/errors.ts";
import { createRandom, nextBelow } from "../../core/random.ts";
import { formatBytes, quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { type Board, isSolved, LARGEST_PLAYABLE_SIDE, type Size } from "../board/board.ts";
import { boardOfScramble, isScramble } from "../notation/scramble.ts";
import { type Row, readSessions, type Session } from "./cstimer-files.ts";

/** 100,000 results take about 15 MB. */
export const MOST_CSTIMER_BYTES = 64 * 1024 * 1024;
const LONGEST_SCRAMBLE = 20_000;
/** Two such halves make 52 bits, so that no two solves of a lifetime share a tag. */
const HALF_TAG = 1 << 26;

/** csTimer keeps no moves. */
export interface ImportedSolve {
  readonly deal: Board;
  /** With any penalty. */
  readonly timeMs: number;
  readonly isFinished: boolean;
  readonly startMs: number | undefined;
  /** The same for the same solve, from either kind of file and in any time zone. */
  readonly tag: number;
  /** A CSV file does not name it. */
  readonly session?: string;
}

export interface CsTimerImport {
  readonly solves: ImportedSolve[];
  /** What was left out, and why: "Skipped 2 results that could not be read." */
  readonly skipped: string[];
}

/** Reads csTimer's export of all sessions, or the CSV or time list of one. */
export function readCsTimer(text: string): CsTimerImport {
  if (text.length > MOST_CSTIMER_BYTES)
    throw new InputError(
      t("This file is larger than the limit of {limit}.", { limit: formatBytes(MOST_CSTIMER_BYTES) }),
    );
  const sessions = readSessions(text);
  if (sessions.length === 0)
    throw new InputError(t("This is not a csTimer export, or the CSV or time list of a csTimer session."));
  const read = sessions.map((session, place) => {
    const isFirstSoNamed = sessions.findIndex(({ name }) => name === session.name) === place;
    return readSession(session, isFirstSoNamed ? session.name : `${session.name} (${place + 1})`);
  });
  return { solves: read.flatMap(({ solves }) => solves), skipped: read.flatMap(({ skipped }) => skipped) };
}

function readSession({ name, type, rows }: Session, session: string | undefined): CsTimerImport {
  const readable = rows.filter((row) => row !== undefined);
  // A session's type may have changed midway, so a scramble's own size comes first.
  const sized = readable.map(({ scramble }) => dealOf(scramble, undefined));
  const hasCubes =
    type === undefined ? readable.some(({ scramble }) => /[FB']/.test(scramble)) : !sizeOfType(type);
  const shown = sized.map((deal, index) => (hasCubes && isCubes(readable, sized, index) ? undefined : deal));
  const usualSize = type === undefined && !hasCubes ? sizeOfFile(readable, shown) : sizeOfType(type ?? "");
  const solves = readable.flatMap((row, index) => {
    const deal = shown[index] ?? (usualSize && dealOf(row.scramble, usualSize));
    return deal ? solveOf(row, deal, session) : [];
  });
  const [foreign, unread] = [readable.length - solves.length, rows.length - readable.length];
  const [file, title] = [name === undefined ? "unnamed" : "named", quote(name ?? "")];
  const skipped = [
    foreign > 0 &&
      t(
        "Skipped {count, plural, one {# result} other {# results}}{file, select, named { in session {title}} other {}} with no slide puzzle's scramble.",
        { count: foreign, file, title },
      ),
    unread > 0 &&
      t(
        "Skipped {count, plural, one {# result} other {# results}}{file, select, named { in session {title}} other {}} that could not be read.",
        { count: unread, file, title },
      ),
  ];
  return { solves, skipped: skipped.filter((line) => line !== false) };
}

/** A cube's scramble can happen to slide: one of half turns only, or a short one with other cubes' around it. */
function isCubes(rows: readonly Row[], deals: readonly (Board | undefined)[], index: number): boolean {
  const turns = rows[index]?.scramble.trim().split(/\s+/) ?? [];
  if (!turns.every((turn, place) => /^[UDLR]2?$/.test(turn) && turn[0] !== turns[place + 1]?.[0]))
    return false;
  return (
    turns.every((turn) => turn.endsWith("2")) || (rows.length > 1 && !deals[index - 1] && !deals[index + 1])
  );
}

const [EIGHT, FIFTEEN] = [
  { width: 3, height: 3 },
  { width: 4, height: 4 },
];

const sizeOfType = (type: string): Size | undefined =>
  type.startsWith("15p") ? FIFTEEN : type.startsWith("8p") ? EIGHT : undefined;

/** For a scramble too short to show its size: that of another, or 4x4 if any needs so much room. */
function sizeOfFile(rows: readonly Row[], shown: readonly (Board | undefined)[]): Size | undefined {
  const needsFifteen = ({ scramble }: Row): boolean =>
    Boolean(dealOf(scramble, FIFTEEN) && !dealOf(scramble, EIGHT));
  return shown.find((deal) => deal) ?? (rows.some(needsFifteen) ? FIFTEEN : undefined);
}

function dealOf(scramble: string, size: Size | undefined): Board | undefined {
  // Half-width arrows become plain ones.
  const moves = scramble.normalize("NFKC").trim();
  if (moves.length > LONGEST_SCRAMBLE || !isScramble(moves)) return undefined;
  try {
    const deal = boardOfScramble(moves, size);
    return isSolved(deal) || deal.width > LARGEST_PLAYABLE_SIDE ? undefined : deal;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function solveOf(
  { timeMs, penaltyMs, isFinished, startMs }: Row,
  deal: Board,
  session: string | undefined,
): ImportedSolve {
  // A CSV file has hundredths of a second, and a penalty may be given later.
  const random = createRandom(`${deal.tiles.join()}/${Math.floor(timeMs / 10)}`);
  const tag = nextBelow(random, HALF_TAG) * HALF_TAG + nextBelow(random, HALF_TAG);
  return { deal, timeMs: timeMs + penaltyMs, isFinished, startMs, tag, session };
}
