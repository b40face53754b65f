import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { dailyDeal } from "../../../puzzle/play/modes.ts";
import { DAILY_TAG } from "../../../puzzle/play/solves.ts";
import type { GradedStage } from "../../../puzzle/stages/grades.ts";
import { useServices } from "../../platform/services.ts";
import { DAILY_HISTORY, type DailyResult } from "../results/daily.stored.ts";
import { type KeptSolve, readKeptSolve } from "../results/kept-solve.ts";
import type { Grader } from "./grading.worker.ts";

/** What there is to say of a day's result beyond its figures. */
export interface DayReport {
  readonly par: number | undefined;
  /** The oldest results have no moves, and so no stages. */
  readonly kept: KeptSolve | undefined;
  readonly stages: readonly GradedStage[];
}

let running: { grader: Remote<Grader>; failure: Promise<undefined> } | undefined;

/** In a worker, as the first search builds tables. Undefined if that will not start: a result stands without grades. */
function ask<Answer>(question: (grader: Remote<Grader>) => Promise<Answer>): Promise<Answer | undefined> {
  if (!running) {
    const worker = new Worker(new URL("./grading.worker.ts", import.meta.url), { type: "module" });
    const failure = new Promise<undefined>((resolve) => {
      worker.onerror = () => {
        running = undefined;
        resolve(undefined);
      };
    });
    running = { grader: wrap<Grader>(worker), failure };
  }
  return Promise.race([question(running.grader).catch(() => undefined), running.failure]);
}

const parOf = (day: string): Promise<number | undefined> => ask((grader) => grader.parOf(dailyDeal(day)));

function useAnswer<Answer>(key: string, find: () => Promise<Answer>): Answer | undefined {
  const [found, setFound] = useState<{ key: string; answer: Answer }>();
  useEffect(() => {
    let isWanted = true;
    void find().then((answer) => isWanted && setFound({ key, answer }));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return found?.key === key ? found.answer : undefined;
}

export const usePar = (day: string): number | undefined => useAnswer(day, () => parOf(day));

export function useDayReport(day: string, { atMs, ranking }: DailyResult): DayReport | undefined {
  const { store } = useServices();
  return useAnswer(day, async () => {
    const solve = { atMs: atMs ?? 0, tag: DAILY_TAG, startMs: Date.parse(day) };
    const kept = await store.read((records) => readKeptSolve(records, DAILY_HISTORY, solve));
    const played = kept?.boards[0];
    const stages = played && (await ask((grader) => grader.gradeStages(played.deal, played.moves)));
    return { par: await parOf(day), kept: kept && { ...kept, ranking }, stages: stages ?? [] };
  });
}
