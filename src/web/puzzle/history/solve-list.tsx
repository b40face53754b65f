import { ChevronLeft, ChevronRight, Trash2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatNumber, t } from "../../../core/words.ts";
import { formatScore, type Solve, scoreOf, tilesPerSecond } from "../../../puzzle/play/solves.ts";
import { regionalLocale } from "../../platform/region.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { isUndated } from "./import-solves.ts";

const ROWS_A_PAGE = 8;

export const dateOf = (solve: Solve): string =>
  isUndated(solve)
    ? t("No date")
    : new Date(solve.atMs).toLocaleString(regionalLocale(), { dateStyle: "short", timeStyle: "short" });

export function paceOf(solve: Solve): string {
  const pace = tilesPerSecond(solve);
  return pace === undefined ? "–" : formatNumber(pace, 2);
}

interface SolveListProps {
  solves: readonly Solve[];
  mode: string;
  /** These keep their rows, struck out, so that each deletion can be undone where it was made. */
  deleted: ReadonlySet<Solve>;
  onToggle: (solve: Solve, number: number) => void;
  onOpen: (solve: Solve) => void;
}

export function SolveList({ solves, mode, deleted, onToggle, onOpen }: SolveListProps): VNode {
  const [order, setOrder] = useState<"newest" | "best">("newest");
  const [page, setPage] = useState(0);
  const ordered = useMemo(() => {
    const numbered = solves.map((solve, index) => ({ solve, number: index + 1 }));
    if (order === "newest") return numbered.reverse();
    // One DNF less another is NaN, and so falls through to their order in time.
    return numbered.sort((a, b) => scoreOf(a.solve, mode) - scoreOf(b.solve, mode) || a.number - b.number);
  }, [solves, order]);
  const pages = Math.ceil(solves.length / ROWS_A_PAGE);
  // The ends join, so the oldest and the worst are one press away too.
  const turn = (by: number): void => setPage((page + by + pages) % pages);

  return (
    <section class="history-list" aria-label={t("Solves")}>
      <Choice
        label={t("sorting|Order")}
        options={
          [
            ["newest", t("Newest first")],
            ["best", t("Best first")],
          ] as const
        }
        value={order}
        onChange={(next) => {
          setOrder(next);
          setPage(0);
        }}
      />
      <table class="history-table solves" aria-label={t("Solves")}>
        <thead>
          <tr>
            <th scope="col">{t("noun|Solve")}</th>
            <th scope="col">{t("Time")}</th>
            <th scope="col">{t("Moves")}</th>
            <th scope="col">
              <abbr title={t("Tiles per second")}>TPS</abbr>
            </th>
            <th scope="col">
              <span class="sr-only">{t("Delete")}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {ordered.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE).map(({ solve, number }) => (
            <Row
              key={number}
              solve={solve}
              number={number}
              isDeleted={deleted.has(solve)}
              onToggle={() => onToggle(solve, number)}
              onOpen={() => onOpen(solve)}
            />
          ))}
        </tbody>
      </table>
      {pages > 1 && (
        <div class="history-pages">
          <Button label={t("Previous page")} icon={ChevronLeft} look="icon-only" onPress={() => turn(-1)} />
          <span aria-live="polite">
            {t("Page {page, number} of {pages, number}", { page: page + 1, pages })}
          </span>
          <Button label={t("Next page")} icon={ChevronRight} look="icon-only" onPress={() => turn(1)} />
        </div>
      )}
    </section>
  );
}

interface RowProps {
  solve: Solve;
  number: number;
  isDeleted: boolean;
  onToggle: () => void;
  onOpen: () => void;
}

function Row({ solve, number, isDeleted, onToggle, onOpen }: RowProps): VNode {
  const time = formatScore(solve.timeMs, "single");
  return (
    // The whole row opens it for a pointer. Its first cell has the button for everyone else.
    <tr
      class={isDeleted ? "is-deleted" : undefined}
      onClick={({ target }) => (target as Element).closest("button") || onOpen()}
    >
      <th scope="row">
        <button
          type="button"
          class="solve-opener"
          aria-label={t("Open solve {number}, {date}", { number, date: dateOf(solve) })}
          onClick={onOpen}
        >
          <span>
            {number}
            <ChevronRight size={14} aria-hidden="true" />
          </span>{" "}
          <small>{dateOf(solve)}</small>
        </button>
      </th>
      <td>
        {solve.isFinished ? time : "DNF"} {!solve.isFinished && <small>{time}</small>}
      </td>
      {solve.isImported ? (
        <td colSpan={2}>
          <small>{t("Imported")}</small>
        </td>
      ) : (
        <>
          <td>
            {solve.moves} <small>{solve.slides} MTM</small>
          </td>
          <td>{paceOf(solve)}</td>
        </>
      )}
      <td>
        <Button
          label={
            isDeleted ? t("Undo deleting solve {number}", { number }) : t("Delete solve {number}", { number })
          }
          icon={isDeleted ? Undo2 : Trash2}
          look="icon-only"
          onPress={onToggle}
        />
      </td>
    </tr>
  );
}
