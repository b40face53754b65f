import { batch, type Signal, signal } from "@preact/signals";
import {
  type Attempt,
  elapsedMs,
  hasStarted,
  pause,
  play,
  redo,
  resume,
  startAttempt,
  undo,
} from "../../puzzle/attempt.ts";
import { type Board, formatSize } from "../../puzzle/board.ts";
import { shuffle } from "../../puzzle/shuffle.ts";
import { applySlide, countTileMoves, type Slide } from "../../puzzle/slide.ts";
import { newSeed } from "../shell/seed.ts";
import { playTone, playWinTune } from "../shell/sound.ts";
import { type Best, bests, betterOfEach, CURRENT, savedGames } from "./game.stored.ts";
import { settings } from "./settings.stored.ts";

export function dealFromSettings(): Board {
  return shuffle(settings.value.sizes[settings.value.tiles], newSeed());
}

/** Joins the rules to the clock, storage and sound. Views read its signals and call its methods. */
export class PuzzleModel {
  readonly attempt: Signal<Attempt>;
  readonly best = signal<Best | undefined>(undefined);
  readonly isNewBest = signal(false);
  /** Only a first try at a random deal sets records: a chosen or rehearsed board would be no contest. */
  #isRanked: boolean;

  constructor(attempt: Attempt, isRanked: boolean) {
    this.attempt = signal(attempt);
    this.#isRanked = isRanked;
    void this.#loadBest();
  }

  slide(slide: Slide, nowMs: number): void {
    this.#move(play(this.attempt.value, slide, nowMs));
  }

  undo(): void {
    this.#move(undo(this.attempt.value));
  }

  redo(nowMs: number): void {
    this.#move(redo(this.attempt.value, nowMs));
  }

  togglePause(): void {
    const attempt = this.attempt.value;
    this.#set((attempt.clock.kind === "paused" ? resume : pause)(attempt, performance.now()));
  }

  /** Stops a running clock. */
  interrupt(): void {
    if (this.attempt.value.clock.kind === "running") this.togglePause();
  }

  restart(): void {
    const attempt = this.attempt.value;
    this.#start(attempt.deal, this.#isRanked && !hasStarted(attempt));
  }

  newGame(): void {
    this.#start(dealFromSettings(), true);
    void this.#loadBest();
  }

  /** A helped game is marked as such and sets no record. */
  markHelped(): void {
    this.#isRanked = false;
    this.save();
  }

  /** Starts a game on a chosen board. */
  playBoard(board: Board): void {
    this.#start(board, false);
  }

  /** Starts again from the position after the first `slides` slides. */
  retryFrom(slides: number): void {
    const { deal, moves } = this.attempt.value;
    this.playBoard(moves.slice(0, slides).reduce((board, slide) => applySlide(board, slide) ?? board, deal));
  }

  save(): void {
    const attempt = this.attempt.value;
    const { deal, moves, undone, clock } = attempt;
    if (clock.kind === "solved") void savedGames.remove(CURRENT);
    else {
      const saved = { deal, moves: [...moves], undone: [...undone], isRanked: this.#isRanked };
      void savedGames.put(CURRENT, { ...saved, elapsedMs: elapsedMs(attempt, performance.now()) });
    }
  }

  #start(deal: Board, isRanked: boolean): void {
    this.#isRanked = isRanked;
    this.isNewBest.value = false;
    this.#set(startAttempt(deal));
  }

  #move(next: Attempt): void {
    if (next === this.attempt.value) return;
    playTone({ hertz: 190 + Math.random() * 30, seconds: 0.05, slide: -3 });
    batch(() => {
      this.#set(next);
      if (next.clock.kind === "solved") this.#finish(next, next.clock.elapsedMs);
    });
  }

  #finish({ deal, moves }: Attempt, timeMs: number): void {
    playWinTune();
    if (!this.#isRanked) return;
    const result = { timeMs, moves: countTileMoves(moves) };
    const before = this.best.value;
    this.isNewBest.value = !before || result.timeMs < before.timeMs || result.moves < before.moves;
    this.best.value = betterOfEach(before ?? result, result);
    void bests.update(formatSize(deal), (stored = result) => betterOfEach(stored, result));
  }

  #set(next: Attempt): void {
    this.attempt.value = next;
    this.save();
  }

  async #loadBest(): Promise<void> {
    this.best.value = await bests.get(formatSize(this.attempt.value.deal));
  }
}
