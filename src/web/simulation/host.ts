import { signal } from "@preact/signals";
import { t } from "../../core/words.ts";
import type { GameKeeper } from "../platform/saved-games/game-keeper.ts";
import type { Saved } from "../platform/saved-games/saved-games.ts";
import type { Services } from "../platform/services.ts";
import type { Job } from "../platform/storage/store.ts";
import { Loop } from "./loop.ts";
import { isSwitchLingering } from "./switch-claim.ts";

/** What the host needs of a fixed-tick game. `Game` is what it saves. */
export interface HostedGame<Game> {
  readonly ticksPerSecond: number;
  /** Shows a saved game, or else a new one. */
  load(saved: Game | undefined): void;
  /** What there is to save: nothing before the game has begun, or once it has its result. */
  snapshot(): Game | undefined;
  /** Whether the player must be watching. Only a live game can be paused, and it is saved every second. */
  isLive(): boolean;
  /** The share of full speed at which it runs now. */
  speed?(): number;
  /** One tick of real time, unless paused. */
  tick(): void;
  /** Whether ticks would change anything. */
  isMoving(): boolean;
  /** `blend` is how far the frame lies between the last two ticks. */
  draw(blend: number, frameMs: number): void;
}

/** Runs a game in real time: its loop, its pause, its saving, and its catching up with another tab. */
export class Host<Game> {
  readonly isPaused = signal(false);
  readonly loop: Loop;
  readonly #game: HostedGame<Game>;
  readonly #services: Services;
  readonly #keeper: GameKeeper<Game> | undefined;
  #slot = "";
  #wasLive = false;
  #unsavedTicks = 0;
  /** Set while what is shown is behind what is saved. */
  #cancelCatchUp: (() => void) | undefined;

  /** Without a keeper nothing is saved, and no result counts. */
  constructor(game: HostedGame<Game>, services: Services, keeper?: GameKeeper<Game>) {
    this.#game = game;
    this.#services = services;
    this.#keeper = keeper;
    this.loop = new Loop(services.clock, {
      ticksPerSecond: game.ticksPerSecond,
      speed: () => (isSwitchLingering.peek() ? 0 : (game.speed?.() ?? 1)),
      tick: () => this.#tick(),
      draw: (blend, frameMs) => game.draw(blend, frameMs),
      isMoving: () => !this.isPaused.peek() && game.isMoving(),
      // Catching up with the lost time would lose the game for the player.
      onStall: () => this.pause(),
    });
  }

  get isLive(): boolean {
    return this.#game.isLive();
  }

  /** Every unfinished game but the one that is shown, the latest played first. */
  get others(): readonly Saved<Game>[] {
    return this.#keeper?.others.value ?? [];
  }

  discard(saved: Saved<Game>): void {
    void this.#keeper?.discard(saved);
  }

  /** Call it as the screen appears. Returns what to call as it goes. */
  start(): () => void {
    const stopWatching = this.#keeper?.watch((game) => this.#catchUp(game));
    this.loop.start();
    return () => {
      this.pause();
      this.loop.stop();
      this.#cancelCatchUp?.();
      stopWatching?.();
    };
  }

  /** Shows `saved`, paused, or else a new game. Nothing is written, and the game that was shown stays saved. */
  open(slot: string, saved?: Saved<Game>): void {
    this.pause();
    this.#slot = slot;
    if (saved) this.#keeper?.resume(saved);
    else this.#keeper?.begin(slot);
    this.show(saved?.game);
  }

  /** Shows the same game at another moment, paused if it is live. */
  show(game: Game | undefined): void {
    this.#game.load(game);
    this.#wasLive = this.#game.isLive();
    this.isPaused.value = this.#wasLive;
    this.loop.wake();
  }

  /** Begins a new game, or one that stands at `start`. One that was under way is set aside, and offered back. */
  restart(start?: Game): void {
    const slot = this.#slot;
    const left = this.#game.snapshot();
    if (left !== undefined)
      void this.#keeper?.setAside(left).then((saved) => {
        const run = (): void => {
          const begun = this.#game.snapshot();
          if (begun !== undefined) void this.#keeper?.setAside(begun);
          this.open(slot, saved);
          void this.save();
        };
        if (saved)
          this.#services.notices.notify(t("Your game was set aside."), { label: t("a deletion|Undo"), run });
      });
    this.open(slot);
    if (start === undefined) return;
    this.show(start);
    void this.save();
  }

  pause(): void {
    if (this.isPaused.peek() || !this.#game.isLive()) return;
    this.isPaused.value = true;
    const game = this.#game.snapshot();
    if (game !== undefined) this.#keeper?.leave(game);
    this.loop.wake();
  }

  /** Going on is an act of the player's, so the game is now this tab's. */
  resume(): void {
    if (this.isPaused.peek()) void this.save();
    this.isPaused.value = false;
    this.loop.wake();
  }

  togglePause(): void {
    if (this.isPaused.peek()) this.resume();
    else this.pause();
  }

  /** `also` is saved with the game or not at all. Resolves to whether it was. */
  async save(also?: Job<unknown>): Promise<boolean> {
    this.#unsavedTicks = 0;
    const game = this.#game.snapshot();
    if (game === undefined || !this.#keeper || this.#cancelCatchUp) return false;
    return this.#keeper.save(game, also);
  }

  /** Ends the game and stores its result. Resolves to undefined if it did not count, having ended elsewhere. */
  async finish<Result>(result: Job<Result>): Promise<Result | undefined> {
    return this.#keeper?.finish(result);
  }

  #tick(): void {
    if (this.isPaused.peek()) return;
    this.#game.tick();
    const isLive = this.#game.isLive();
    if (isLive !== this.#wasLive || (isLive && ++this.#unsavedTicks >= this.#game.ticksPerSecond))
      void this.save();
    this.#wasLive = isLive;
  }

  /** Another tab has taken the game further, or ended it. */
  #catchUp(game: Game | undefined): void {
    this.isPaused.value = true;
    this.#cancelCatchUp?.();
    // A hidden tab has no frames, so it plays the inputs again only once it is looked at.
    this.#cancelCatchUp = this.#services.clock.requestFrame(() => {
      this.#cancelCatchUp = undefined;
      if (game === undefined) this.open(this.#slot, this.#keeper?.current(this.#slot));
      else this.show(game);
    });
  }
}
