import { batch, computed, signal } from "@preact/signals";
import { countTileMoves } from "../../../puzzle/board/slide.ts";
import { type Exercise, startExercise, tipFor } from "../../../puzzle/path/exercise.ts";
import { type Game, isWon } from "../../../puzzle/play/game.ts";
import type { Action } from "../../../puzzle/play/session.ts";
import { GameKeeper } from "../../platform/saved-games/game-keeper.ts";
import type { Services } from "../../platform/services.ts";
import type { Voice } from "../board/narrator.ts";
import { Session } from "../board/session.ts";
import { type SavedExercise, savedExercises } from "./exercises.stored.ts";

/** A step or a drill in play. It is judged by moves alone, so its clock is never on show and never pauses. */
export abstract class ExerciseModel extends Session {
  exercise: Exercise;
  /** A lesson rings every move, and that does not count as help. */
  readonly isLesson: boolean;
  readonly isHinting = signal(false);
  readonly moves = computed(() => countTileMoves(this.attempt.value.moves));
  readonly tip = computed(() =>
    (this.isLesson || this.isHinting.value) && !isWon(this.game)
      ? tipFor(this.exercise, this.attempt.value)
      : undefined,
  );
  /** The latest thing that the player did was to press a tile that cannot slide. */
  readonly isStuck = signal(false);
  protected readonly services: Services;
  readonly #keeper: GameKeeper<SavedExercise>;
  readonly #slot: string;

  constructor(exercise: Exercise, slot: string, isLesson: boolean, services: Services) {
    super(startExercise(exercise), services);
    this.exercise = exercise;
    this.isLesson = isLesson;
    this.services = services;
    this.#keeper = new GameKeeper(services, savedExercises);
    this.#slot = slot;
  }

  get voice(): Voice {
    return { tiles: "numbers", showsMoves: false };
  }

  get wasHelped(): boolean {
    return this.game.ranking === "helped";
  }

  /** Goes on from where the player left off, and says whether there was such a place. */
  async resume(): Promise<boolean> {
    await this.#keeper.load();
    const saved = this.#keeper.current(this.#slot);
    if (saved) this.restore(this.#keeper.resume(saved));
    return saved !== undefined;
  }

  /** Keeps up with the same exercise in other tabs. Returns what stops that. */
  watch(): () => void {
    return this.#keeper.watch((saved) => this.restore(saved));
  }

  /** The screen is going out of sight. */
  interrupt(): void {
    this.settle();
    if (this.#keeper.id) this.#keeper.leave(this.pack());
  }

  override act(action: Action, nowMs?: number): void {
    const before = this.game;
    batch(() => {
      this.isStuck.value = action.kind === "stuck" && !isWon(before);
      if (action.kind !== "restart") return super.act(action, nowMs);
      // A fresh try, so that a board which was learnt with hints can then be done alone.
      this.settle();
      this.startAfresh();
      this.keep(before);
    });
  }

  toggleHint(): void {
    if (this.isLesson || isWon(this.game)) return;
    this.isHinting.value = !this.isHinting.value;
    this.markHelped();
  }

  protected startAfresh(saved?: SavedExercise): void {
    const game: Game = startExercise(this.exercise, saved?.slides, saved?.wasHelped);
    batch(() => {
      this.isHinting.value = false;
      // A saved exercise is never won, so a record that says so is not to be trusted.
      this.show(isWon(game) ? startExercise(this.exercise) : game);
    });
  }

  /** Shows what storage holds. Without `saved`, it has ended in another tab. */
  protected abstract restore(saved: SavedExercise | undefined): void;

  protected pack(): SavedExercise {
    const slides = this.game.attempt.moves.map(({ direction, count }) => ({ direction, count }));
    return { slides, wasHelped: this.wasHelped };
  }

  protected save(): void {
    if (!this.#keeper.id) this.#keeper.begin(this.#slot);
    void this.#keeper.save(this.pack());
  }

  protected dropSave(): void {
    void this.#keeper.finish(() => undefined);
  }
}
