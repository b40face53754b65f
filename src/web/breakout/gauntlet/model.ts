import { signal } from "@preact/signals";
import { unlockedBy } from "../../../breakout/gauntlet/feats.ts";
import { type Challenge, challengeHash } from "../../../breakout/gauntlet/link.ts";
import {
  afterGauntlet,
  type GauntletProgress,
  highestOpenRank,
  NO_PROGRESS,
} from "../../../breakout/gauntlet/progress.ts";
import { PLAIN_RANK, TOP_RANK } from "../../../breakout/gauntlet/ranks.ts";
import { GAUNTLET as GAUNTLET_RULES } from "../../../breakout/gauntlet/rules.ts";
import { dailyGauntlet, type GauntletSetup, newGauntlet, rankOf } from "../../../breakout/gauntlet/setup.ts";
import type { UpgradeId } from "../../../breakout/gauntlet/upgrades.ts";
import { fingerprint } from "../../../breakout/levels/level.ts";
import { packChoice } from "../../../breakout/sim/input.ts";
import { type Standing, standingOf } from "../../../core/daily.ts";
import { bestId } from "../../../core/helped.ts";
import { formatCount } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { type DailyProgress, dailyProgress, markDailyDone } from "../../platform/dailies.stored.ts";
import { highScores, offerHighScore } from "../../platform/high-scores.stored.ts";
import { GameKeeper } from "../../platform/saved-games/game-keeper.ts";
import type { Services } from "../../platform/services.ts";
import { type GauntletRun, startFieldRun } from "../field/run.ts";
import { gauntletTitle } from "../parts/titles.ts";
import { type Badge, NEW_BEST_SCORE, PlayModel } from "../play/model.ts";
import { readInputs } from "../saved/games.stored.ts";
import {
  betterResult,
  breakoutDaily,
  type DailyResult,
  dailyResults,
  GAUNTLET,
  GAUNTLET_SCORE,
} from "../saved/records.stored.ts";
import { type GauntletGame, gauntletGames, gauntletProgress } from "./gauntlet.stored.ts";

interface GauntletRecords {
  readonly progress: GauntletProgress;
  readonly daily: DailyProgress;
  /** The best of each daily, by the `bestId` of its date. */
  readonly results: ReadonlyMap<string, DailyResult>;
  readonly scores: ReadonlyMap<string, number>;
}

function slotOf(challenge: Challenge | undefined): string {
  if (!challenge) return GAUNTLET;
  const { setup } = challenge;
  return `${GAUNTLET}/${setup.day ?? `sent-${fingerprint(challengeHash({ setup }))}`}`;
}

/** Undefined for one of the player's own. A day is played again under the newest rules. */
export function challengeOf({
  setup: { helped: _, ...setup },
  isSent,
  beat,
}: GauntletGame): Challenge | undefined {
  if (setup.day) return { setup: dailyGauntlet(setup.day), beat };
  return isSent ? { setup, beat } : undefined;
}

export class GauntletModel extends PlayModel<GauntletGame, GauntletRun> {
  readonly records = signal<GauntletRecords>({
    progress: NO_PROGRESS,
    daily: { isDoneToday: false, streak: 0, bestStreak: 0 },
    results: new Map(),
    scores: new Map(),
  });
  /** By the gauntlet that has just ended. */
  readonly unlocked = signal<readonly UpgradeId[]>([]);
  /** The place in the offer that the arrow keys or a gamepad point at. */
  readonly pointed = signal<number | undefined>(undefined);
  /** A daily, or the gauntlet of a link. Without one, each gauntlet is a new one. */
  challenge: Challenge | undefined;
  #standing: Standing | undefined;

  static async open(services: Services, challenge?: Challenge): Promise<GauntletModel> {
    const keeper = new GameKeeper(services, gauntletGames);
    const setup = newGauntlet("");
    const model = new GauntletModel(
      services,
      keeper,
      startFieldRun<GauntletRun>({ mode: "gauntlet", setup, inputs: [] }),
    );
    await Promise.all([keeper.load(), model.settings.load(), model.#showRecords()]);
    model.challenge = challenge;
    model.host.open(slotOf(challenge), keeper.current(slotOf(challenge)));
    return model;
  }

  protected get place(): string {
    return slotOf(this.challenge);
  }

  /** The date of a daily. */
  get day(): string | undefined {
    return this.challenge?.setup.day;
  }

  get best(): number {
    return this.records.value.scores.get(bestId(GAUNTLET_SCORE, this.isHelped)) ?? 0;
  }

  /** That of the player's next own gauntlet. Someone who played before there were ranks goes on with the plain one. */
  get rank(): number {
    const { progress } = this.records.value;
    const { rank = progress.kept.length > 0 ? PLAIN_RANK : 0 } = this.settings.value;
    return Math.min(rank, highestOpenRank(progress));
  }

  chooseRank(rank: number): void {
    if (this.hasBegun || this.challenge || rank < 0 || rank > highestOpenRank(this.records.value.progress))
      return;
    this.settings.change({ rank });
    this.restart();
  }

  describe({ setup, stage, score }: GauntletGame): { title: string; detail: string } {
    return {
      title: gauntletTitle(setup),
      detail: t("Level {number}, {score, plural, one {# point} other {# points}}", {
        number: stage + 1,
        score,
      }),
    };
  }

  snapshot(): GauntletGame | undefined {
    const { setup, state } = this.field.run;
    if (!this.hasBegun || state.phase.kind === "over") return undefined;
    return {
      setup,
      inputs: this.inputs,
      isOnItsDay: this.#standing === "on-time",
      ...(this.challenge && { isSent: !this.day, beat: this.challenge.beat }),
      stage: state.stage,
      score: state.score,
    };
  }

  goOn(): void {
    this.restart();
  }

  choose(place: number): void {
    if (this.phase !== "choosing" || this.host.isPaused.value) return;
    this.pointed.value = undefined;
    this.steering.letGo();
    this.field.step(packChoice(place));
    void this.host.save();
    this.host.loop.wake();
  }

  point(step: number): void {
    const { phase } = this.field.run.state;
    if (phase.kind !== "choosing") return;
    const from = this.pointed.value ?? (step > 0 ? -1 : 0);
    this.pointed.value = (from + step + phase.offer.length) % phase.offer.length;
  }

  override press(): void {
    if (this.phase !== "choosing" || this.host.isPaused.value) super.press();
    else if (this.hasJustEnded) return;
    else if (this.pointed.value === undefined) this.point(1);
    else this.choose(this.pointed.value);
  }

  override tilt(tilt: number): void {
    if (this.steering.tilt === 0 && tilt !== 0) this.point(Math.sign(tilt));
    super.tilt(tilt);
  }

  protected runOf(saved: GauntletGame | undefined): GauntletRun {
    if (saved) this.#follow(challengeOf(saved));
    this.#standing = this.day ? standingOf(this.day, this.services.clock.today()) : undefined;
    if (saved?.isOnItsDay) this.#standing = "on-time";
    // It was not begun on its date, and that has come since.
    else if (saved && this.#standing === "on-time") this.#standing = "early";
    this.unlocked.value = [];
    this.pointed.value = undefined;
    const upgrades = unlockedBy(this.records.value.progress);
    const setup =
      saved?.setup ?? this.challenge?.setup ?? newGauntlet(this.services.newSeed(), this.rank, upgrades);
    return startFieldRun<GauntletRun>({ mode: "gauntlet", setup, inputs: readInputs(saved?.inputs ?? "") });
  }

  protected async finish(): Promise<Badge> {
    const { run } = this.field;
    const { day, helped } = run.setup;
    const standing = this.#standing;
    const beat = this.challenge?.beat;
    if (!this.challenge && this.figures.ending === "won")
      this.settings.change({ rank: Math.min(TOP_RANK, rankOf(run.setup) + 1) });
    const keep = this.keepRun();
    const result = resultOf(run);
    const counted = await this.host.finish(async (records) => {
      if (standing === "early") return undefined;
      const before = (await records.get(gauntletProgress, "")) ?? NO_PROGRESS;
      const after = afterGauntlet(before, run.state);
      records.put(gauntletProgress, "", after);
      await keep(records);
      if (day)
        await records.update(dailyResults, bestId(day, helped), (best = result) =>
          betterResult(best, result),
        );
      if (day && standing === "on-time")
        await markDailyDone(records, breakoutDaily, day, this.services.clock);
      const unlocked = unlockedBy(after).filter((id) => !unlockedBy(before).includes(id));
      return {
        unlocked,
        isBest: await offerHighScore(records, bestId(GAUNTLET_SCORE, helped), result.score),
      };
    });
    await this.#showRecords();
    if (run === this.field.run) this.unlocked.value = counted?.unlocked ?? [];
    if (beat !== undefined && result.score > beat)
      return () => t("You beat {score, number}", { score: beat });
    return counted?.isBest ? NEW_BEST_SCORE : undefined;
  }

  /** The score of a link that has just been opened goes before the one that was saved with its game. */
  #follow(saved: Challenge | undefined): void {
    if (slotOf(saved) !== slotOf(this.challenge) || this.challenge?.beat === undefined)
      this.challenge = saved;
  }

  async #showRecords(): Promise<void> {
    const { store, clock } = this.services;
    this.records.value = await store.read(async (records) => ({
      progress: (await records.get(gauntletProgress, "")) ?? NO_PROGRESS,
      daily: await dailyProgress(records, [breakoutDaily], clock),
      results: new Map(await records.list(dailyResults)),
      scores: new Map(await records.list(highScores)),
    }));
  }
}

export function resultOf({ state }: GauntletRun): DailyResult {
  return { score: state.score, medals: state.medals.map(({ length }) => length) };
}

/** A square for each level: a star for all three medals, red where it was lost. It gives away no upgrade. */
export function resultText(
  { day, rank = PLAIN_RANK }: Pick<GauntletSetup, "day" | "rank">,
  { score, medals }: DailyResult,
): string {
  const squares = GAUNTLET_RULES.stages.map((_, stage) => {
    if (stage >= medals.length) return stage === medals.length ? "🟥" : "⬛";
    return medals[stage] === 3 ? "⭐" : "🟩";
  });
  const title = day ? t("Tilecade gauntlet {day}", { day }) : t("Tilecade gauntlet, rank {rank}", { rank });
  return `${title}\n${squares.join("")} ${formatCount(score)}`;
}
