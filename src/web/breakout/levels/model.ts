import { signal } from "@preact/signals";
import { type Difficulty, RULES } from "../../../breakout/rules/rules.ts";
import { newLevel } from "../../../breakout/sim/level-game.ts";
import { type Medal, medalsOf, parSecondsOf } from "../../../breakout/sim/medals.ts";
import { afterLevel, type Progress, startProgress } from "../../../breakout/sim/progress.ts";
import { bestId } from "../../../core/helped.ts";
import { t } from "../../../core/words.ts";
import { highScores, offerHighScore } from "../../platform/high-scores.stored.ts";
import { GameKeeper } from "../../platform/saved-games/game-keeper.ts";
import { currentIn, type Saved } from "../../platform/saved-games/saved-games.ts";
import type { Services } from "../../platform/services.ts";
import type { Job } from "../../platform/storage/store.ts";
import { type LevelRun, startFieldRun } from "../field/run.ts";
import type { SetMode } from "../parts/links.ts";
import { titleOf } from "../parts/titles.ts";
import { type Badge, NEW_BEST_SCORE, PlayModel } from "../play/model.ts";
import { readInputs, type SetGame, scoreId, setGames } from "../saved/games.stored.ts";
import { keepLevelRecord, type LevelRecord, readLevelRecords, totalId } from "../saved/records.stored.ts";
import type { PlayableSet } from "./sets.ts";

export interface SetOptions {
  readonly set: PlayableSet;
  readonly mode: SetMode;
  readonly difficulty: Difficulty;
  /** A draft being tried: it starts afresh each time, and leaves nothing behind. */
  readonly isTrial?: boolean;
  /** Called after the last level. */
  leave(): void;
}

export const slotOf = ({ mode, set, difficulty }: Omit<SetOptions, "leave">): string =>
  `${mode}/${set.id}/${difficulty}`;

/** The game that was played last, on that level if one is given. */
export function gameAt(
  games: readonly Saved<SetGame>[],
  slot: string,
  level?: number,
): Saved<SetGame> | undefined {
  return currentIn(
    games.filter(({ game }) => level === undefined || game.progress.level === level),
    slot,
  );
}

function levelAt({ name, levels }: PlayableSet, index: number): PlayableSet["levels"][number] {
  const level = levels[index];
  if (!level) throw new RangeError(`${name} has no level ${index + 1}.`);
  return level;
}

function startLevel(
  { set, mode, difficulty }: SetOptions,
  { progress, run }: SetGame,
  seed: string,
): LevelRun {
  const lives =
    mode === "practice" ? "unlimited" : Math.min(progress.lives, RULES.difficulties[difficulty].mostLives);
  const setup = run?.setup ?? newLevel(levelAt(set, progress.level), { difficulty, seed, lives });
  return startFieldRun<LevelRun>({ mode: "level", setup, inputs: readInputs(run?.inputs ?? "") });
}

/** Takes a player through a set. Starting on another level begins another game, and the first one stays saved. */
export class LevelsModel extends PlayModel<SetGame, LevelRun> {
  readonly options: SetOptions;
  override readonly canRewind: boolean;
  /** As it stood when this level began. */
  progress: Progress;
  protected readonly place: string | undefined;
  /** While a level that was passed is tried again: the game that passed it, which waits on the next. */
  #passedId: string | undefined;
  readonly #records = signal({ levels: new Map<string, LevelRecord>(), total: 0, helpedTotal: 0 });

  private constructor(services: Services, options: SetOptions, level: number) {
    const progress = startProgress(level, options.difficulty);
    const keeper = options.isTrial ? undefined : new GameKeeper(services, setGames);
    super(services, keeper, startLevel(options, { progress }, ""));
    this.options = options;
    this.canRewind = options.mode === "practice";
    this.progress = progress;
    this.place = keeper && `${options.mode}/${options.set.id}`;
  }

  /** Without `level`, it goes on where the player left off. */
  static async open(services: Services, options: SetOptions, level?: number): Promise<LevelsModel> {
    const model = new LevelsModel(services, options, level ?? 0);
    await Promise.all([model.keeper?.load(), model.#showRecords()]);
    model.host.open(
      slotOf(options),
      gameAt(
        model.host.others.filter((saved) => model.canGoOnWith(saved)),
        slotOf(options),
        level,
      ),
    );
    return model;
  }

  get level(): PlayableSet["levels"][number] {
    return levelAt(this.options.set, this.progress.level);
  }

  get best(): number {
    const record = this.#records.value.levels.get(scoreId(this.level, this.options.difficulty));
    return (this.isHelped ? record?.helpedBest : record?.best) ?? 0;
  }

  /** Practice and trials keep no score, and earn no medal. */
  get isRanked(): boolean {
    return this.options.mode === "play" && !this.options.isTrial;
  }

  /** Those that this run has earned. */
  get medals(): Medal[] {
    return medalsOf(this.field.run.state, parSecondsOf(this.level));
  }

  canGoOnWith({ slot, game }: Saved<SetGame>): boolean {
    return slot === slotOf(this.options) && game.progress.level < this.options.set.levels.length;
  }

  describe({ progress: { level, banked }, run }: SetGame): { title: string; detail: string } {
    const detail = run
      ? t("Under way, {banked, plural, one {# point} other {# points}} before it", { banked })
      : t("Not begun, {banked, plural, one {# point} other {# points}} before it", { banked });
    return { title: titleOf(levelAt(this.options.set, level), level), detail };
  }

  get isLastLevel(): boolean {
    return this.progress.level === this.options.set.levels.length - 1;
  }

  /** Once a level has ended, what is saved is the start of the one that follows. */
  snapshot(): SetGame | undefined {
    const { setup, state } = this.field.run;
    const { set, difficulty } = this.options;
    if (state.phase.kind !== "over")
      return {
        progress: this.progress,
        ...(this.hasBegun && { run: { setup, inputs: this.inputs } }),
      };
    const progress = afterLevel(this.progress, difficulty, {
      ...state,
      outcome: state.phase.outcome,
      helped: setup.helped,
    });
    return set.levels.length > 1 && progress.level < set.levels.length ? { progress } : undefined;
  }

  goOn(): void {
    // A level with nothing to clear is over as it opens, but is passed only now: a look at it changes nothing.
    if (this.field.run.inputs.length === 0) void this.finish();
    const following = this.snapshot();
    const better = this.#betterPass;
    if (better) this.goOnWith(better);
    else if (following) this.host.show(following);
    else if (this.figures.ending === "lost") this.host.open(slotOf(this.options));
    else this.options.leave();
  }

  override restart(): void {
    const { ending } = this.figures;
    if (ending === "lost") this.goOn();
    else if (ending) {
      const { progress } = this;
      this.#passedId = this.#betterPass?.id ?? this.keeper?.id;
      this.host.open(slotOf(this.options));
      this.host.show({ progress });
    } else if (this.hasBegun)
      this.host.restart(this.options.set.levels.length > 1 ? { progress: this.progress } : undefined);
  }

  protected runOf(saved: SetGame | undefined): LevelRun {
    const game = saved ?? { progress: startProgress(this.progress.level, this.options.difficulty) };
    this.progress = game.progress;
    return startLevel(this.options, game, this.services.newSeed());
  }

  protected async finish(): Promise<Badge> {
    const { run } = this.field;
    const { set, difficulty } = this.options;
    const isPassed = this.figures.ending !== "lost";
    const id = scoreId(this.level, difficulty);
    const keep = this.keepRun(this.progress.level);
    const record = { score: run.state.score, medals: this.medals, helped: run.setup.helped };
    const total = this.progress.banked + record.score;
    const isTotalHelped = record.helped ?? this.progress.helped;
    const bestTotal = (): number => this.#records.value[isTotalHelped ? "helpedTotal" : "total"];
    const [bestBefore, totalBefore] = [this.best, bestTotal()];
    const isGameOver = !isPassed || this.isLastLevel;
    const result: Job = async (records) => {
      await keep(records);
      if (!this.isRanked) return;
      if (isPassed) await keepLevelRecord(records, id, record);
      if (set.levels.length > 1)
        await offerHighScore(records, bestId(totalId(set.id, difficulty), isTotalHelped), total);
    };
    const following = this.snapshot();
    const goesOn = isPassed && following && !this.#betterPass;
    const written = [goesOn ? this.host.save(result) : this.host.finish(result)];
    if (!isPassed && following) {
      // The last life ends the game, and a new one waits on the same level.
      this.keeper?.begin(slotOf(this.options));
      written.push(this.host.save());
    }
    await Promise.all([...written, this.#showRecords()]);
    if (isGameOver && total > Math.max(totalBefore, record.score) && total === bestTotal())
      return () => t("New best total");
    return this.best > bestBefore && this.best === record.score ? NEW_BEST_SCORE : undefined;
  }

  /** The earlier try at the level that has just been passed, if it gave as many points. */
  get #betterPass(): Saved<SetGame> | undefined {
    const { ending, score } = this.figures;
    const { level, banked } = this.progress;
    const earlier = this.host.others.find(({ id }) => id === this.#passedId);
    if (ending === "lost" || earlier?.game.progress.level !== level + 1) return undefined;
    return earlier.game.progress.banked >= banked + score ? earlier : undefined;
  }

  async #showRecords(): Promise<void> {
    const { set, difficulty } = this.options;
    this.#records.value = await this.services.store.read(async (records) => ({
      levels: await readLevelRecords(records),
      total: (await records.get(highScores, totalId(set.id, difficulty))) ?? 0,
      helpedTotal: (await records.get(highScores, bestId(totalId(set.id, difficulty), true))) ?? 0,
    }));
  }
}
