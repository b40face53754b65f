import { computed, signal } from "@preact/signals";
import { RULES } from "../../../breakout/rules/rules.ts";
import { type ClassicSetup, playedMs } from "../../../breakout/sim/classic.ts";
import { bestId } from "../../../core/helped.ts";
import { t } from "../../../core/words.ts";
import { highScores, offerHighScore } from "../../platform/high-scores.stored.ts";
import { GameKeeper } from "../../platform/saved-games/game-keeper.ts";
import type { Services } from "../../platform/services.ts";
import { type ClassicRun, startFieldRun } from "../field/run.ts";
import { pointsText } from "../parts/words.ts";
import { type Badge, NEW_BEST_SCORE, PlayModel } from "../play/model.ts";
import { classicGames, readInputs } from "../saved/games.stored.ts";
import { bestTimes, CLASSIC, CLASSIC_SCORE } from "../saved/records.stored.ts";

interface ClassicGame {
  readonly setup: ClassicSetup;
  readonly inputs: string;
}

function startClassic(timeLimitSeconds: number, saved?: ClassicGame): ClassicRun {
  const { setup, inputs } = saved ?? { setup: { rules: RULES.version, timeLimitSeconds }, inputs: "" };
  return startFieldRun<ClassicRun>({ mode: "classic", setup, inputs: readInputs(inputs) });
}

export class ClassicModel extends PlayModel<ClassicGame, ClassicRun> {
  /** Where a win leads. */
  toCampaign = (): void => this.restart();
  protected readonly place = CLASSIC;
  readonly #bests = signal({ scores: new Map<string, number>(), timesMs: new Map<string, number>() });
  readonly best = computed(() => this.#bests.value.scores.get(bestId(CLASSIC_SCORE, this.isHelped)) ?? 0);
  readonly bestTimeMs = computed(() => this.#bests.value.timesMs.get(bestId(CLASSIC, this.isHelped)));

  static async open(services: Services): Promise<ClassicModel> {
    const keeper = new GameKeeper(services, classicGames);
    const model = new ClassicModel(services, keeper, startClassic(0));
    await Promise.all([keeper.load(), model.settings.load(), model.#showBest()]);
    model.host.open(CLASSIC, keeper.current(CLASSIC));
    return model;
  }

  /** A game under way keeps the limit with which it began. */
  chooseTimeLimit(timeLimitSeconds: number): void {
    this.settings.change({ timeLimitSeconds });
    if (!this.snapshot()) this.restart();
  }

  snapshot(): ClassicGame | undefined {
    return this.isLive() ? { setup: this.field.run.setup, inputs: this.inputs } : undefined;
  }

  describe(game: ClassicGame): { title: string; detail: string } {
    return { title: t("mode|Classic"), detail: pointsText(startClassic(0, game).state.score) };
  }

  goOn(): void {
    if (this.figures.ending === "won") this.toCampaign();
    else this.restart();
  }

  protected runOf(saved: ClassicGame | undefined): ClassicRun {
    return startClassic(this.settings.value.timeLimitSeconds, saved);
  }

  protected async finish(): Promise<Badge> {
    const { run } = this.field;
    const keep = this.keepRun();
    const timeMs = this.figures.ending === "won" ? playedMs(run.state) : Infinity;
    const [scoreId, timeId] = [bestId(CLASSIC_SCORE, run.setup.helped), bestId(CLASSIC, run.setup.helped)];
    const badge = await this.host.finish(async (records) => {
      await keep(records);
      const isBestScore = await offerHighScore(records, scoreId, run.state.score);
      if (timeMs >= ((await records.get(bestTimes, timeId)) ?? Infinity))
        return isBestScore ? NEW_BEST_SCORE : undefined;
      records.put(bestTimes, timeId, timeMs);
      return () => t("New best time");
    });
    await this.#showBest();
    return badge;
  }

  async #showBest(): Promise<void> {
    this.#bests.value = await this.services.store.read(async (records) => ({
      scores: new Map(await records.list(highScores)),
      timesMs: new Map(await records.list(bestTimes)),
    }));
  }
}
