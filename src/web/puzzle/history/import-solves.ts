import { t } from "../../../core/words.ts";
import { formatSize } from "../../../puzzle/board/board.ts";
import { type Solve, solveId } from "../../../puzzle/play/solves.ts";
import type { CsTimerImport, ImportedSolve } from "../../../puzzle/speed-solving/cstimer.ts";
import { inBatches, type Records } from "../../platform/storage/records.ts";
import { type Filed, fileSolves, groupBy, listFiled } from "../results/filing.ts";
import { endingId, hourId, solveMoves } from "../results/moves.stored.ts";
import { historyId, sessionHistory } from "../results/solves.stored.ts";

export interface ImportReport {
  /** One sentence each. */
  readonly lines: readonly string[];
  /** The history that gained most, if any did. */
  readonly history: string | undefined;
}

/** A CSV file has hundredths of a second, and the least penalty is far more. */
const ROUNDING_MS = 10;

/** A solve without a date is put in 1970, ahead of all others and in the order of its file. */
export const isUndated = ({ startMs, isImported = false }: Solve): boolean => isImported && startMs === 0;

/** Adds the solves that History has never had, and takes the penalties of a later file. What was deleted stays so. */
export async function importTimerSolves(
  records: Records,
  { solves, skipped }: CsTimerImport,
  file: Pick<File, "name" | "lastModified">,
): Promise<ImportReport> {
  const added: { history: string; size: string; count: number }[] = [];
  let updated = 0;
  for (const [size, ofSize] of groupBy(toldApart(solves), ({ deal }) => formatSize(deal))) {
    const main = historyId(ofSize[0].deal, "single");
    const before = await listFiled(records, main);
    const known = new Map(before.map((filed) => [solveId(filed.solve), filed]));
    const brought: (Filed & Pick<ImportedSolve, "deal">)[] = [];
    for (const [place, [name, session]] of [...groupBy(ofSize, (each) => each.session ?? "")].entries()) {
      const read = session.map((each, index) => ({
        deal: each.deal,
        solve: solveOf(each, index, file.lastModified),
      }));
      // Averages run through one session, so only the first joins the solves that were played here.
      const history = name
        ? place === 0
          ? main
          : sessionHistory(main, name)
        : historyOfCsv(read, known, main, file.name);
      await records.giveWay();
      let count = 0;
      for (const { deal, solve } of read) {
        const twin = known.get(solveId(solve));
        if ((twin?.solve.exportedAtMs ?? 0) > file.lastModified) continue;
        const filed = { history, solve: twin && !name ? withPenaltyOf(solve, twin.solve) : solve };
        if (!twin) count++;
        else if (!twin.solve.isDeleted && (twin.history !== history || !isSameResult(twin.solve, solve)))
          updated++;
        known.set(solveId(solve), filed);
        brought.push({ ...filed, deal });
      }
      if (count > 0) added.push({ history, size: size.replace("x", "×"), count });
    }
    await fileSolves(records, main, brought, before);
    const hours = groupBy(brought, ({ history, solve }) => hourId(history, solve));
    await inBatches([...hours], ([id, hour]) => {
      const deals = Object.fromEntries(
        hour.map(({ deal, solve }) => [endingId(solve), [{ deal, moves: "" }]]),
      );
      return records.update(solveMoves, id, (kept) => ({ ...kept, ...deals }));
    });
  }
  added.sort((a, b) => b.count - a.count);
  const unchanged = solves.length - updated - added.reduce((sum, { count }) => sum + count, 0);
  const lines = [
    ...added.map(({ size, count }) =>
      t("Imported {count, plural, one {# solve} other {# solves}} of {size}.", { count, size }),
    ),
    ...(updated > 0
      ? [
          t("Updated {count, plural, one {# solve} other {# solves}} that changed in csTimer.", {
            count: updated,
          }),
        ]
      : []),
    ...(added.length + updated === 0 ? [t("Nothing new was imported.")] : []),
    ...(unchanged > 0
      ? [t("Skipped {count, plural, one {# solve} other {# solves}} already imported.", { count: unchanged })]
      : []),
    ...skipped,
  ];
  return { lines, history: added[0]?.history };
}

function solveOf(
  { timeMs, isFinished, tag, startMs = 0 }: ImportedSolve,
  index: number,
  exportedAtMs: number,
): Solve {
  const atMs = startMs ? startMs + timeMs : index;
  return { startMs, atMs, tag, timeMs, isFinished, moves: 0, slides: 0, isImported: true, exportedAtMs };
}

const isSameResult = (one: Solve, other: Solve): boolean =>
  one.isFinished === other.isFinished && Math.abs(one.timeMs - other.timeMs) < ROUNDING_MS;

/** A CSV file has coarser times and no time zone, so all that it adds to a known solve is its penalty. */
function withPenaltyOf(csv: Solve, known: Solve): Solve {
  const timeMs = known.timeMs + Math.round((csv.timeMs - known.timeMs) / 1000) * 1000;
  const atMs = known.startMs ? known.startMs + timeMs : known.atMs;
  return { ...known, timeMs, atMs, isFinished: csv.isFinished, exportedAtMs: csv.exportedAtMs };
}

/** A CSV file does not name its session. Its known solves do, or else it is new, and kept from mixing with another. */
function historyOfCsv(
  read: readonly { solve: Solve }[],
  known: ReadonlyMap<string, Filed>,
  main: string,
  fileName: string,
): string {
  const [twin] = read.flatMap(({ solve }) => known.get(solveId(solve)) ?? []);
  const isTaken = [...known.values()].some(
    ({ history, solve }) => history === main && solve.isImported && !solve.isDeleted,
  );
  return twin?.history ?? (isTaken ? sessionHistory(main, fileName.replace(/\.\w+$/, "")) : main);
}

/** Two solves of one scramble in the same hundredth of a second share a tag. They are two if they began apart. */
function toldApart(solves: readonly ImportedSolve[]): ImportedSolve[] {
  const startsOfTag = new Map<number, Map<unknown, number>>();
  return solves.map((solve) => {
    const starts = startsOfTag.get(solve.tag) ?? new Map<unknown, number>();
    const start = solve.startMs ?? solve;
    const place = starts.get(start) ?? starts.size;
    startsOfTag.set(solve.tag, starts.set(start, place));
    return { ...solve, tag: solve.tag + place };
  });
}
