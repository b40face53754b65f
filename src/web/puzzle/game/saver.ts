import { type Game, hasBegun, isCounted, isRunning } from "../../../puzzle/play/game.ts";
import { logGame, restoreGame } from "../../../puzzle/play/game-log.ts";
import { outcomeOf, type Solve } from "../../../puzzle/play/solves.ts";
import { GameKeeper } from "../../platform/saved-games/game-keeper.ts";
import type { Saved } from "../../platform/saved-games/saved-games.ts";
import type { Services } from "../../platform/services.ts";
import type { Job } from "../../platform/storage/store.ts";
import { dailyPuzzles } from "../results/daily.stored.ts";
import { withdrawDnf } from "../results/solves.stored.ts";
import { type DressedGame, type SavedPuzzle, savedPuzzles, slotOf, tagOf } from "./game.stored.ts";
import { historyOf, recordDaily, recordSolve, type WinNews } from "./results.ts";

/** A quick run of moves is written when it rests for this long, at each beat, and when it goes out of sight. */
const REST_MS = 200;
const BEAT_MS = 1000;

/** Tells the keeper what becomes of the puzzle on screen, and what each step means for History and the daily. */
export class Saver {
  readonly keeper: GameKeeper<SavedPuzzle>;
  readonly #services: Services;
  /** Undefined for as long as the game on screen has never been saved. */
  #start: SavedPuzzle["start"] | undefined;
  /** A daily counts for the day on which it was opened, however late its first move comes. */
  #openedOn = "";
  #hasActed = false;
  /** What the player has made of it since it was last out of sight. */
  #latest: DressedGame | undefined;
  #cancelBeat: (() => void) | undefined;
  #cancelRest: (() => void) | undefined;

  constructor(services: Services) {
    this.#services = services;
    this.keeper = new GameKeeper(services, savedPuzzles);
  }

  begin(game: Game): void {
    this.keeper.begin(slotOf(game));
    this.#openedOn = this.#services.clock.today();
    this.#hold(undefined);
  }

  resume(saved: Saved<SavedPuzzle>): DressedGame {
    return this.catchUp(this.keeper.resume(saved));
  }

  catchUp({ log, faces, start }: SavedPuzzle): DressedGame {
    this.#hold(start);
    return { game: restoreGame(log), faces };
  }

  /** The player has acted. A deal that has only been looked at is not worth a save, unless `isWanted`. */
  save({ game, faces }: DressedGame, isWanted = false): void {
    if (!isWanted && !this.#start && !hasBegun(game) && game.ranking !== "helped") return;
    const last = this.#latest;
    this.#latest = { game, faces };
    if (this.#cancelBeat && isRunning(game) && game.ranking === last?.game.ranking) {
      this.#cancelRest?.();
      this.#cancelRest = this.#services.clock.after(REST_MS, () => this.#refresh());
      return;
    }
    const also = this.#hasActed ? undefined : this.#takeUp(game);
    this.#hasActed = true;
    void this.keeper.save(this.#pack({ game, faces }), also);
    if (isRunning(game)) this.#beat();
  }

  /** The game goes out of sight, and is kept as it stands. */
  leave(dressed: DressedGame): void {
    if (this.#latest) this.keeper.leave(this.#pack(dressed));
    this.#latest = undefined;
  }

  /** The player has asked for another game instead. A counted one is a DNF until it is taken up again. */
  async setAside(dressed: DressedGame): Promise<void> {
    const { game } = dressed;
    if (!hasBegun(game)) {
      if (this.#start && !game.day) await this.keeper.finish(() => undefined);
      return;
    }
    const dnf = this.#solveOf(game);
    await this.keeper.setAside(this.#pack(dressed), (records) => game.day ?? recordSolve(records, game, dnf));
  }

  /** Resolves to undefined if the game has ended, or gone on, in another tab. */
  finish(game: Game): Promise<WinNews | undefined> {
    const { day } = game;
    const { clock } = this.#services;
    const solve = this.#solveOf(game);
    const isLate = this.#started().day !== day;
    this.#hold(undefined);
    return this.keeper.finish((records) =>
      day ? recordDaily(records, game, solve, { day, isLate, clock }) : recordSolve(records, game, solve),
    );
  }

  #hold(start: SavedPuzzle["start"] | undefined): void {
    this.#stopBeat();
    this.#start = start;
    this.#hasActed = false;
    this.#latest = undefined;
  }

  /** Saves the running clock, so that not even a crash gives time back. */
  #beat(): void {
    this.#cancelBeat = this.#services.clock.after(BEAT_MS, () => this.#refresh());
  }

  #refresh(): void {
    if (!this.#latest) return;
    this.keeper.refresh(this.#pack(this.#latest));
    this.#beat();
  }

  #stopBeat(): void {
    this.#cancelRest?.();
    this.#cancelBeat?.();
    this.#cancelBeat = undefined;
  }

  #started(): SavedPuzzle["start"] {
    const { clock, newSeed } = this.#services;
    this.#start ??= { startMs: clock.dateMs(), tag: tagOf(newSeed()), day: this.#openedOn };
    return this.#start;
  }

  /** What goes with this tab's first save of a game. */
  #takeUp(game: Game): Job | undefined {
    const { day } = game;
    const wasSaved = this.#start !== undefined;
    const start = this.#started();
    if (day)
      return (records) => records.update(dailyPuzzles, day, (known) => known ?? { firstTag: start.tag });
    return wasSaved && isCounted(game)
      ? (records) => withdrawDnf(records, historyOf(game), start)
      : undefined;
  }

  #pack({ game, faces }: DressedGame): SavedPuzzle {
    this.#stopBeat();
    return { log: logGame(game, this.#services.clock.nowMs()), faces, start: this.#started() };
  }

  #solveOf(game: Game): Solve {
    const { clock } = this.#services;
    const { startMs, tag } = this.#started();
    return { ...outcomeOf(game, clock.nowMs()), startMs, tag, atMs: clock.dateMs() };
  }
}
