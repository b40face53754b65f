import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Slide } from "../../../puzzle/board/slide.ts";
import type { Attempt } from "../../../puzzle/play/attempt.ts";
import { type Game, isWon } from "../../../puzzle/play/game.ts";
import {
  type Action,
  answer,
  type Cue,
  greet,
  type Message,
  type Question,
  takeTurn,
} from "../../../puzzle/play/session.ts";
import { afterPaint, type Clock } from "../../platform/clock.ts";
import { type Sound, type Tone, WIN_TUNE } from "../../platform/sound.ts";
import { narrate, type Voice } from "./narrator.ts";

const CLICKS = [190, 212, 198, 220, 205].map((hertz): Tone => ({ hertz, seconds: 0.05, slide: -3 }));
const CHIMES: Partial<Record<Cue, Tone>> = {
  home: { hertz: 659, seconds: 0.09, volume: 0.4 },
  cleared: { hertz: 784, seconds: 0.15 },
};

/** A game on screen. A mode extends it with its voice and with what it keeps. */
export abstract class Session {
  /** Changes with every move. Whatever draws the board or counts its moves reads this. */
  readonly attempt: ReadonlySignal<Attempt> = computed(() => this.#game.value.attempt);
  /** The latest words for a screen reader. */
  readonly said = signal("");
  readonly #game: Signal<Game>;
  /** Counts every change but a plain move. */
  readonly #changes = signal(0);
  readonly #clock: Clock;
  readonly #sound: Sound | undefined;
  /** What the latest move has left for after the paint. */
  #waiting: { run(): void; cancel(): void } | undefined;

  constructor(game: Game, { clock, sound }: { clock: Clock; sound?: Sound }) {
    this.#game = signal(game);
    this.#clock = clock;
    this.#sound = sound;
    sound?.prepare(CLICKS);
  }

  abstract get voice(): Voice;

  /** The player has changed the game. Several quick moves may come as one change. */
  protected abstract keep(before: Game): void;

  /** Always the latest, but a view that reads it is not drawn again for a plain move. */
  get game(): Game {
    this.#changes.value;
    return this.#game.peek();
  }

  /** A move is shown at once, and saved, spoken and sounded after the paint. */
  act(action: Action, nowMs = this.#clock.nowMs()): void {
    const before = this.#game.peek();
    const { game, message, cue } = takeTurn(before, action, nowMs);
    const run = (): void => {
      if (cue) this.#play(cue, game);
      if (message) this.say(this.wordsFor(message, nowMs));
      if (game !== before) this.keep(before);
    };
    const canWait = cue !== undefined && !isWon(game);
    batch(() => {
      if (canWait) this.#forget();
      else this.settle();
      this.#set(game);
      if (canWait) this.#waiting = { run, cancel: afterPaint(this.#clock, () => this.settle()) };
      else run();
    });
  }

  slide(slide: Slide, nowMs?: number): void {
    this.act({ kind: "slide", slide }, nowMs);
  }

  undo(): void {
    this.act({ kind: "undo" });
  }

  redo(nowMs?: number): void {
    this.act({ kind: "redo" }, nowMs);
  }

  restart(): void {
    this.act({ kind: "restart" });
  }

  togglePause(nowMs?: number): void {
    this.act({ kind: "pause" }, nowMs);
  }

  /** A helped game is marked as such and sets no record. */
  markHelped(): void {
    if (this.#game.peek().ranking !== "helped") this.act({ kind: "help" });
  }

  answer(question: Question): string {
    return this.wordsFor(answer(this.game, question));
  }

  say(words: string): void {
    // A live region is read only when it changes, so the same words twice differ by a space.
    this.said.value = words === this.said.peek() ? `${words}\u00a0` : words;
  }

  /** Does now what waits for the paint, as a page that is closing never paints. */
  protected settle(): void {
    const waiting = this.#waiting;
    this.#forget();
    waiting?.run();
  }

  /** Puts another game in this one's place. Settle first, unless this one is out of date. */
  protected show(game: Game): void {
    this.#forget();
    batch(() => {
      this.#set(game);
      this.say(this.wordsFor(greet(game)));
    });
  }

  protected wordsFor(message: Message, nowMs = this.#clock.nowMs()): string {
    return narrate(message, this.#game.peek(), this.voice, nowMs);
  }

  #set(game: Game): void {
    const outline = outlineOf(this.#game.peek());
    this.#game.value = game;
    if (outlineOf(game).some((part, index) => part !== outline[index]))
      this.#changes.value = this.#changes.peek() + 1;
  }

  #forget(): void {
    this.#waiting?.cancel();
    this.#waiting = undefined;
  }

  #play(cue: Cue, { attempt }: Game): void {
    const tone = CHIMES[cue] ?? CLICKS[attempt.moves.length % CLICKS.length];
    if (cue === "won") this.#sound?.playTune(WIN_TUNE);
    else if (tone) this.#sound?.play(tone);
  }
}

/** All that a plain move leaves as it was. */
function outlineOf({ mode, ranking, day, ghost, cleared, attempt }: Game): unknown[] {
  const { deal, clock, moves, undone } = attempt;
  return [mode, ranking, day, ghost, cleared, deal, clock, moves.length > 0, undone.length > 0];
}
