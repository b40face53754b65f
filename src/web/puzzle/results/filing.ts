import {
  joinCopies,
  oldestFirst,
  type Solve,
  type Summary,
  solveId,
  supersedes,
} from "../../../puzzle/play/solves.ts";
import type { Entry, Records } from "../../platform/storage/records.ts";
import { dayId, mainOf, putSummary, remakeSummary, sessionStart, solveDays } from "./solves.stored.ts";

/** A backup's days of solves. */
export async function importSolveDays(
  records: Records,
  days: readonly Entry<readonly Solve[]>[],
): Promise<void> {
  for (const [main, ofMain] of groupBy(days, ([id]) => mainOf(id)))
    await fileSolves(records, main, ofMain.flatMap(filedIn));
}

/** Importing the solves makes their summaries. All that is taken from a backup's is a later start of a session. */
export async function importSummaries(
  records: Records,
  entries: readonly Entry<Summary | null>[],
): Promise<void> {
  for (const [history, summary] of entries) {
    const sinceMs = summary?.session.sinceMs ?? 0;
    if (sinceMs > (await sessionStart(records, history))) await remakeSummary(records, history, sinceMs);
  }
}

/** A solve, and the history that it is in. */
export interface Filed {
  readonly history: string;
  readonly solve: Solve;
}

const filedIn = ([id, solves]: Entry<readonly Solve[]>): Filed[] =>
  solves.map((solve) => ({ history: id.slice(0, id.lastIndexOf("/")), solve }));

/** Of a main history and its sessions, the deleted ones too. */
export async function listFiled(records: Records, main: string): Promise<Filed[]> {
  return (await records.list(solveDays, main)).filter(([id]) => mainOf(id) === main).flatMap(filedIn);
}

/** Joins solves to a main history and its sessions. Two copies of one may differ in their day and their session. */
export async function fileSolves(
  records: Records,
  main: string,
  brought: readonly Filed[],
  known?: readonly Filed[],
): Promise<void> {
  const before = known ?? (await listFiled(records, main));
  await records.giveWay();
  const byId = new Map<string, Filed>();
  for (const filed of [...before, ...brought]) {
    const other = byId.get(solveId(filed.solve)) ?? filed;
    const solve = joinCopies(other.solve, filed.solve);
    const isTie = !supersedes(other.solve, filed.solve) && filed.history > other.history;
    const { history } = isTie || supersedes(filed.solve, other.solve) ? filed : other;
    byId.set(solveId(solve), solve === other.solve && history === other.history ? other : { history, solve });
  }
  const dayOf = ({ history, solve }: Filed): string => dayId(history, solve.startMs ?? solve.atMs);
  await records.giveWay();
  const [was, is] = [new Set(before), new Set(byId.values())];
  const moved = [...before.filter((filed) => !is.has(filed)), ...[...is].filter((filed) => !was.has(filed))];
  const days = groupBy([...is], dayOf);
  await records.giveWay();
  for (const id of new Set(moved.map(dayOf)))
    records.put(
      solveDays,
      id,
      days
        .get(id)
        ?.map(({ solve }) => solve)
        .sort(oldestFirst),
    );
  for (const history of new Set(moved.map((filed) => filed.history))) {
    const solves = [...is].flatMap((filed) =>
      filed.history === history && !filed.solve.isDeleted ? filed.solve : [],
    );
    await putSummary(records, history, solves.sort(oldestFirst));
  }
}

/** `Map.groupBy` is newer than the oldest browsers. */
export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
