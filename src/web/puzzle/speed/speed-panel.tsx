import "./speed-panel.css";
import { ListRestart } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../../core/words.ts";
import { formatScore, recentSolves, type Solve, scoreOf, sessionMean } from "../../../puzzle/play/solves.ts";
import { Button } from "../../ui/button.tsx";
import { rich } from "../../ui/rich.tsx";
import type { PuzzleModel } from "../game/model.ts";
import { historyOf } from "../game/results.ts";
import { modeOf, remakeSummary, startSession } from "../results/solves.stored.ts";
import { useSummary } from "../results/use-summary.ts";
import { BoardSizeField } from "../settings/board-size-field.tsx";
import type { PuzzleSettings } from "../settings/settings.ts";
import { type OnSolution, useClipboard } from "./clipboard.ts";

interface SpeedPanelProps {
  model: PuzzleModel;
  onOpenSolve: (history: string, solve: Solve) => void;
  onSolution: OnSolution;
}

/** What the Speed preset adds to the screen. */
export function SpeedPanel({ model, onOpenSolve, onSolution }: SpeedPanelProps): VNode {
  useClipboard(model, onSolution);
  return (
    <div class="speed-panel">
      {!model.game.day && !model.game.ghost && <Session model={model} onOpenSolve={onOpenSolve} />}
      <BoardSizeField settings={model.settings} />
      <Tip settings={model.settings} />
    </div>
  );
}

function Session({ model, onOpenSolve }: Omit<SpeedPanelProps, "onSolution">): VNode {
  const history = historyOf(model.game);
  const mode = modeOf(history);
  const summary = useSummary(history);
  const { count, finished, sinceMs } = summary.session;
  const startAgain = (): void => {
    const { store, clock, notices } = model.services;
    const nowMs = clock.dateMs();
    void store.write((records) => startSession(records, history, nowMs));
    notices.notify(t("New session. History keeps every solve."), {
      label: t("Undo"),
      run: () => void store.write((records) => remakeSummary(records, history, sinceMs)),
    });
  };
  return (
    <section class="session" aria-label={t("Session")}>
      <p class="session-mean">
        <small>
          {count > 0 ? t("Mean {finished, number}/{count, number}", { finished, count }) : t("average|Mean")}
        </small>{" "}
        <strong>{formatScore(sessionMean(summary.session), mode)}</strong>
      </p>
      <ol class="session-times" data-empty={t("No times yet")} aria-label={t("Recent times, newest first")}>
        {recentSolves(summary)
          .reverse()
          .map((solve) => (
            <li
              key={`${solve.atMs}-${solve.tag}`}
              class={scoreOf(solve, mode) === summary.best ? "is-best" : undefined}
            >
              <Button
                label={formatScore(scoreOf(solve, mode), mode)}
                onPress={() => onOpenSolve(history, solve)}
              />
            </li>
          ))}
      </ol>
      <Button label={t("New session")} icon={ListRestart} disabled={count === 0} onPress={startAgain} />
    </section>
  );
}

/** Hover control would be a puzzle of its own without a word of warning. */
function Tip({ settings }: { settings: PuzzleSettings }): VNode | null {
  const { hover, spaceDeals } = settings.options;
  const suspend = settings.keyOf("suspend");
  if (!hover) return null;
  return (
    <p class="speed-tip soft">
      {t("Tiles slide under the pointer.")}{" "}
      {suspend && <span>{rich(t("<key></key> suspends."), { key: () => <kbd>{suspend}</kbd> })}</span>}{" "}
      {spaceDeals && <span>{rich(t("<kbd>Space</kbd> deals."))}</span>}
    </p>
  );
}
