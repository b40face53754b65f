import * as v from "valibot";
import { hashOf } from "../../../core/routes.ts";
import { Count } from "../../../core/schemas.ts";
import { RANKINGS } from "../../../puzzle/play/game.ts";
import { oldestFirst } from "../../../puzzle/play/solves.ts";
import type { Daily } from "../../platform/dailies.stored.ts";
import { defineCollection, type Entry, Moment, type Records } from "../../platform/storage/records.ts";
import { solveDays } from "./solves.stored.ts";

const ResultSchema = v.object({
  timeMs: Count,
  moves: Count,
  ranking: v.picklist(RANKINGS),
  /** It was begun on another date, so it counts for no streak. */
  isLate: v.optional(v.boolean()),
  /** When it ended, which is where its moves are kept. The oldest results have none. */
  atMs: v.optional(Moment),
});
export type DailyResult = v.InferOutput<typeof ResultSchema>;

export const DAILY_HISTORY = "4x4/daily";

/** Under its date, each daily puzzle that has been begun. Read them with `readDailies`. */
export const dailyPuzzles = defineCollection({
  name: "puzzle-daily",
  noun: "daily puzzle",
  schema: v.object({
    /** Of the game that was the day's first try. */
    firstTag: v.optional(Count),
    result: v.optional(ResultSchema),
  }),
  // Version 2 only added fields, which a tab of version 1 would drop.
  migrations: [(day) => day],
  merge: (first, second) => (second.result && outranks(second.result, first.result) ? second : first),
});

/** A day's result is its first try, however late that ends, and otherwise its first finish. */
export function outranks(result: DailyResult, other: DailyResult | undefined): boolean {
  const rankOf = ({ ranking }: DailyResult): number => ["practice", "helped", "ranked"].indexOf(ranking);
  return !other || (rankOf(result) - rankOf(other) || (other.atMs ?? 0) - (result.atMs ?? 0)) > 0;
}

type DailyPuzzle = v.InferOutput<typeof dailyPuzzles.schema> & { readonly isDeleted?: boolean };

/** By date, as History has them: a result that was deleted there gives way to another device's, or to none. */
export async function readDailies(records: Records, prefix = ""): Promise<Map<string, DailyPuzzle>> {
  const history = new Map(await records.list(solveDays, `${DAILY_HISTORY}/${prefix}`));
  const withHistory = ([day, puzzle]: Entry<DailyPuzzle>): Entry<DailyPuzzle> => {
    const solves = history.get(`${DAILY_HISTORY}/${day}`) ?? [];
    if (puzzle.result?.ranking !== "ranked" || solves.length === 0) return [day, puzzle];
    const [first] = solves.filter(({ isDeleted }) => !isDeleted).sort(oldestFirst);
    const result = first && { ...puzzle.result, timeMs: first.timeMs, moves: first.moves, atMs: first.atMs };
    return [day, { ...puzzle, result, isDeleted: !first }];
  };
  return new Map((await records.list(dailyPuzzles, prefix)).map(withHistory));
}

export const PUZZLE_DAILY: Daily = {
  game: "puzzle",
  hashOf: (day) => hashOf("puzzle/daily", { day }),
  deletedDays: async (records) =>
    [...(await readDailies(records))].flatMap(([day, { isDeleted }]) => (isDeleted ? day : [])),
  olderDays: async (records) =>
    (await records.list(dailyPuzzles)).flatMap(([day, { result }]) =>
      result && !result.isLate ? [day] : [],
    ),
};
