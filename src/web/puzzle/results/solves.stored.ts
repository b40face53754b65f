import * as v from "valibot";
import { Count } from "../../../core/schemas.ts";
import { formatSize, type Size } from "../../../puzzle/board/board.ts";
import type { LoggedBoard } from "../../../puzzle/play/game-log.ts";
import {
  NO_SOLVES,
  oldestFirst,
  type Solve,
  type SolveKey,
  type Summary,
  sessionFrom,
  solveId,
  summarise,
} from "../../../puzzle/play/solves.ts";
import { type Collection, type Entry, Moment, type Records } from "../../platform/storage/records.ts";
import { keepMoves } from "./moves.stored.ts";

const SolveSchema = v.object({
  startMs: v.optional(Moment),
  atMs: Moment,
  tag: Count,
  timeMs: Count,
  moves: Count,
  slides: Count,
  isFinished: v.boolean(),
  isHelped: v.optional(v.boolean()),
  isDeleted: v.optional(v.boolean()),
  revision: v.optional(Count),
  isImported: v.optional(v.boolean()),
  exportedAtMs: v.optional(Moment),
});

/** The solves that began on one UTC day, under ids such as "4x4/single/2026-12-25". */
export const solveDays: Collection<readonly Solve[]> = {
  name: "puzzle-solves",
  noun: "solve",
  schema: v.array(SolveSchema),
  // Version 2 only added fields, which a tab of version 1 would drop.
  migrations: [(solves) => solves],
  thingsOf: (solves, id) =>
    solves.flatMap(({ isDeleted, revision: _, exportedAtMs: __, ...solve }): Entry<unknown>[] =>
      isDeleted ? [] : [[`${mainOf(id)} ${solveId(solve)}`, solve]],
    ),
};

const SummarySchema = v.object({
  count: Count,
  best: v.optional(Count),
  latest: v.array(SolveSchema),
  session: v.object({ sinceMs: Moment, count: Count, finished: Count, total: Count }),
});

/** Under ids such as "4x4/single". Each changes in one transaction with its solves. Null must be made afresh. */
export const summaries: Collection<Summary | null> = {
  name: "puzzle-summaries",
  schema: v.nullable(SummarySchema),
  // Version 1 had no session, which only the solves can give.
  migrations: [() => null],
};

/** Names the history of one size and mode: "4x4/single". */
export const historyId = (size: Size, mode: string): string => `${formatSize(size)}/${mode}`;

/** A timer's further sessions each have a history beside the main one: "4x4/single:Evenings". */
export const sessionHistory = (main: string, name: string): string => `${main}:${name.replaceAll("/", "∕")}`;

export const sessionNameOf = (history: string): string | undefined => /:(.*)/s.exec(history)?.[1];

export const modeOf = (history: string): string => history.split(/[/:]/)[1] ?? "";

export const mainOf = (id: string): string => id.split(/[/:]/, 2).join("/");

export const dayId = (history: string, startMs: number): string =>
  `${history}/${new Date(startMs).toISOString().slice(0, 10)}`;

/** Every solve of a history, oldest first. */
export async function readSolves(records: Records, history: string): Promise<Solve[]> {
  const days = await records.list(solveDays, `${history}/`);
  return days.flatMap(([, day]) => day.filter(({ isDeleted }) => !isDeleted)).sort(oldestFirst);
}

export async function readSummary(records: Records, history: string): Promise<Summary> {
  const stored = await records.get(summaries, history);
  return stored ?? summarise(await readSolves(records, history), modeOf(history), NO_SOLVES);
}

export const sessionStart = async (records: Records, history: string): Promise<number> =>
  (await records.get(summaries, history))?.session.sinceMs ?? 0;

/** Its session starts where it did, unless `sinceMs` is given. */
export async function remakeSummary(records: Records, history: string, sinceMs?: number): Promise<void> {
  await putSummary(records, history, await readSolves(records, history), sinceMs);
}

export async function putSummary(
  records: Records,
  history: string,
  solves: readonly Solve[],
  sinceMs?: number,
): Promise<void> {
  const empty = { ...NO_SOLVES, session: sessionFrom(sinceMs ?? (await sessionStart(records, history))) };
  records.put(summaries, history, summarise(solves, modeOf(history), empty));
}

export async function startSession(records: Records, history: string, nowMs: number): Promise<void> {
  records.put(summaries, history, { ...(await readSummary(records, history)), session: sessionFrom(nowMs) });
}

/** Puts what `change` gives in one game's place in a history. Undefined leaves the place as it is. */
async function changeSolve(
  records: Records,
  history: string,
  key: SolveKey & Pick<Solve, "atMs" | "isImported">,
  change: (stored: Solve | undefined) => Solve | undefined,
  boards?: LoggedBoard[],
): Promise<void> {
  const startMs = key.startMs ?? key.atMs;
  const day = (await records.get(solveDays, dayId(history, startMs))) ?? [];
  const stored = day.find((solve) => solveId(solve) === solveId(key));
  const changed = change(stored);
  if (!changed) return;
  const before = await readSummary(records, history);
  const solve =
    stored?.isFinished === changed.isFinished
      ? { ...changed, revision: (stored.revision ?? 0) + 1 }
      : changed;
  records.put(solveDays, dayId(history, startMs), [...day.filter((other) => other !== stored), solve]);
  if (boards && stored) await keepMoves(records, history, stored, undefined);
  if (boards) await keepMoves(records, history, solve, boards);
  // Only the whole history knows its next best.
  if (stored && !stored.isDeleted) await remakeSummary(records, history);
  else records.put(summaries, history, summarise([solve], modeOf(history), before));
}

/** It takes the place of its game's DNF. A game that has been finished keeps that result. */
export function addSolve(
  records: Records,
  history: string,
  solve: Solve,
  boards?: LoggedBoard[],
): Promise<void> {
  return changeSolve(records, history, solve, (stored) => (stored?.isFinished ? undefined : solve), boards);
}

/** For a game that is taken up again. */
export function withdrawDnf(records: Records, history: string, key: Required<SolveKey>): Promise<void> {
  return changeSolve(records, history, { ...key, atMs: key.startMs }, (stored) =>
    stored && !stored.isFinished && !stored.isDeleted ? { ...stored, isDeleted: true } : undefined,
  );
}

export function setDeleted(
  records: Records,
  history: string,
  solve: Solve,
  isDeleted: boolean,
): Promise<void> {
  return changeSolve(records, history, solve, (stored) =>
    stored && Boolean(stored.isDeleted) !== isDeleted ? { ...stored, isDeleted } : undefined,
  );
}
