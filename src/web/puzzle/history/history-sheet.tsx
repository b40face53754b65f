import "./history-sheet.css";
import { Download, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { locale, t } from "../../../core/words.ts";
import { bestOf } from "../../../puzzle/play/averages.ts";
import { modeName } from "../../../puzzle/play/modes.ts";
import { oldestFirst, type Solve, scoreOf, solveId } from "../../../puzzle/play/solves.ts";
import { handed } from "../../platform/opening.ts";
import { leftToRight } from "../../platform/region.ts";
import { useStored } from "../../platform/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/fields.tsx";
import { download } from "../../ui/files.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { Waiting } from "../../ui/waiting.tsx";
import type { PuzzleModel, SheetProps } from "../game/model.ts";
import { historyOf } from "../game/results.ts";
import {
  modeOf,
  readSolves,
  sessionNameOf,
  setDeleted,
  solveDays,
  summaries,
} from "../results/solves.stored.ts";
import { formatCsv } from "./csv.ts";
import { Progress } from "./progress.tsx";
import { SolveList } from "./solve-list.tsx";
import { SolveSheet } from "./solve-sheet.tsx";

const ImportSheet = lazy(() => import("./import-sheet.tsx").then((module) => module.ImportSheet));

function nameOf(history: string): string {
  return history
    .replace(/\d+x\d+/, (size) => leftToRight(size.replace("x", "×")))
    .replace(/\/.*/, () => `, ${sessionNameOf(history) ?? modeName(modeOf(history))}`);
}

export function HistorySheet({ model, onClose }: SheetProps): VNode {
  const playing = historyOf(model.game);
  const [chosen, setChosen] = useState(playing);
  const [isImporting, setIsImporting] = useState(false);
  if (handed.value?.kind === "solves" && !isImporting) setIsImporting(true);
  const [imports, setImports] = useState(0);
  const showImported = (history = chosen): void => {
    setChosen(history);
    setImports((count) => count + 1);
  };
  const all = useStored(summaries, (store) => store.list(summaries)) ?? [];
  const others = all.flatMap(([id, summary]) => (summary?.count === 0 ? [] : [id]));
  const histories = [...new Set([playing, chosen, ...others])].sort(
    new Intl.Collator(locale(), { numeric: true }).compare,
  );
  return (
    <Sheet title={t("History")} wide onClose={onClose}>
      <div class="history">
        <div class="history-choice">
          <Select
            label={t("Size and mode")}
            options={histories.map((id) => [id, nameOf(id)])}
            value={chosen}
            onChange={setChosen}
          />
          <Button label={t("Import")} icon={Upload} onPress={() => setIsImporting(true)} />
        </div>
        <History key={`${chosen} ${imports}`} model={model} history={chosen} />
      </div>
      {isImporting && <ImportSheet onImported={showImported} onClose={() => setIsImporting(false)} />}
    </Sheet>
  );
}

function History({ model, history }: { model: PuzzleModel; history: string }): VNode {
  const { store } = model.services;
  const mode = modeOf(history);
  const [deleted, setStruck] = useState<ReadonlySet<Solve>>(new Set());
  const stored = useStored(solveDays, () => store.read((records) => readSolves(records, history)));
  const solves = useMemo(() => stored && withStruck(stored, deleted), [stored, deleted]);
  const [opened, setOpened] = useState<Solve>();
  const [news, setNews] = useState("");
  const kept = useMemo(() => solves?.filter((solve) => !deleted.has(solve)) ?? [], [solves, deleted]);
  const scores = useMemo(() => kept.map((solve) => scoreOf(solve, mode)), [kept]);

  const toggle = async (solve: Solve, number: number): Promise<void> => {
    const isDeleted = !deleted.has(solve);
    // The row must never be in neither list.
    if (isDeleted) setStruck((before) => new Set([...before, solve]));
    await store.write((records) => setDeleted(records, history, solve, isDeleted));
    await store.whenIdle();
    if (!isDeleted) setStruck((before) => new Set([...before].filter((each) => each !== solve)));
    setNews(isDeleted ? t("Solve {number} deleted.", { number }) : t("Solve {number} restored.", { number }));
  };

  if (!solves) return <Waiting />;
  if (solves.length === 0) {
    return (
      <p class="history-empty">
        <strong>{t("No solves yet")}</strong>{" "}
        {t("Finish a new deal without help, and it is kept here, move by move.")}
      </p>
    );
  }
  const exportCsv = (): void =>
    download(`tilecade-${history.replace("/", "-")}.csv`, formatCsv(solves, deleted), "text/csv");
  return (
    <>
      <div class="history-totals">
        <p>{totalsOf(kept)}</p>
        <Button label={t("Export CSV")} icon={Download} onPress={exportCsv} />
      </div>
      {mode !== "daily" && <Progress scores={scores} mode={mode} />}
      <SolveList solves={solves} mode={mode} deleted={deleted} onToggle={toggle} onOpen={setOpened} />
      {opened && (
        <SolveSheet model={model} history={history} solve={opened} onClose={() => setOpened(undefined)} />
      )}
      <p class="sr-only" role="status">
        {news}
      </p>
    </>
  );
}

/** Solves that were deleted in this list keep their rows. */
function withStruck(stored: readonly Solve[], struck: ReadonlySet<Solve>): readonly Solve[] {
  if (struck.size === 0) return stored;
  const ids = new Set([...struck].map(solveId));
  return [...stored.filter((solve) => !ids.has(solveId(solve))), ...struck].sort(oldestFirst);
}

function totalsOf(solves: readonly Solve[]): string {
  const finished = solves.filter((solve) => solve.isFinished);
  const abandoned = solves.length - finished.length;
  const fewest = bestOf(finished.map((solve) => (solve.isImported ? undefined : solve.moves)));
  const count = t(
    "{solves, plural, one {# solve} other {# solves}}{abandoned, plural, =0 {} one {, # DNF} other {, # DNFs}}.",
    { solves: solves.length, abandoned },
  );
  return fewest === undefined
    ? count
    : `${count}\n${t("Shortest: {moves, plural, one {# move} other {# moves}}.", { moves: fewest })}`;
}
