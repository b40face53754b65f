import { batch, type Signal, signal } from "@preact/signals";
import { standingOf } from "../../../core/daily.ts";
import { t } from "../../../core/words.ts";
import { type Board, formatSize, type Size } from "../../../puzzle/board/board.ts";
import { pause } from "../../../puzzle/play/attempt.ts";
import {
  firstDealOf,
  type Game,
  isBlind,
  isCounted,
  isRunning,
  isUnderWay,
  isWon,
  startGame,
  unblind,
  withAttempt,
} from "../../../puzzle/play/game.ts";
import { dailyDeal, dealsFor } from "../../../puzzle/play/modes.ts";
import type { Saved } from "../../platform/saved-games/saved-games.ts";
import type { Services } from "../../platform/services.ts";
import type { Voice } from "../board/narrator.ts";
import { Session } from "../board/session.ts";
import { dailyPuzzles } from "../results/daily.stored.ts";
import { historyId } from "../results/solves.stored.ts";
import { PuzzleSettings } from "../settings/settings.ts";
import { type DressedGame, type Faces, isLogBegun, type SavedPuzzle, slotOf } from "./game.stored.ts";
import { historyOf, type WinNews } from "./results.ts";
import { Saver } from "./saver.ts";

/** What each of the puzzle's sheets is given. */
export interface SheetProps {
  model: PuzzleModel;
  onClose: () => void;
}

/** Free play: a session whose games are dealt by the settings, saved, and counted in History. */
export class PuzzleModel extends Session {
  readonly services: Services;
  readonly settings: PuzzleSettings;
  readonly winNews = signal<WinNews>({});
  /** The game on screen was put there by another tab's play, not by the player here. */
  isCaughtUp = false;
  readonly #saver: Saver;
  readonly #faces: Signal<Faces>;

  /** Shows the game that was played last, paused, or else a new deal. It writes nothing. */
  static async open(services: Services): Promise<PuzzleModel> {
    const saver = new Saver(services);
    const settings = new PuzzleSettings(services.store);
    await Promise.all([saver.keeper.load(), settings.load()]);
    return new PuzzleModel(services, settings, saver);
  }

  private constructor(services: Services, settings: PuzzleSettings, saver: Saver) {
    const saved = saver.keeper.others.value.find(({ isSetAside }) => !isSetAside);
    const first = saved ? saver.resume(saved) : deal(settings, services);
    super(first.game, services);
    this.services = services;
    this.settings = settings;
    this.#saver = saver;
    this.#faces = signal(first.faces);
    if (!saved) saver.begin(first.game);
    this.#show(first);
  }

  get faces(): Faces {
    return this.#faces.value;
  }

  get chosenFaces(): Faces {
    return facesIn(this.settings);
  }

  get voice(): Voice {
    const { showsMoves, showsClock, showsDetail } = this.settings.options;
    return { tiles: this.faces.tiles, showsMoves, showsClock, decimals: showsDetail ? 3 : 2 };
  }

  /** The other games under way, the latest played first. */
  get unfinished(): Saved<SavedPuzzle>[] {
    return this.#saver.keeper.others.value.filter(({ game }) => isLogBegun(game.log));
  }

  /** Follows the game when another tab takes it further. Returns what stops that. */
  watch(): () => void {
    return this.#saver.keeper.watch((saved) => {
      if (saved) this.#show(this.#saver.catchUp(saved));
      else {
        this.services.notices.notify(t("That game has ended in another tab."));
        this.#begin(deal(this.settings, this.services));
      }
      this.isCaughtUp = true;
    });
  }

  /** The game is going out of sight. Its clock stops, and it is saved if the player last acted in this tab. */
  interrupt(): void {
    this.settle();
    const { game, faces } = this;
    if (isRunning(game))
      this.#show({ game: withAttempt(game, pause(game.attempt, this.services.clock.nowMs())), faces });
    this.#saver.leave(this);
  }

  startsTeaching(): boolean {
    return this.settings.value.preset === "relaxed";
  }

  /** Ends a blindfold try as a DNF, and shows where the tiles got to. */
  giveUp(): void {
    if (!isBlind(this.game)) return;
    this.settle();
    void this.#saver.finish(this.game);
    this.#begin({ game: unblind(this.game), faces: this.faces });
    this.#saver.save(this);
    this.say(t("The tiles are shown again. This try is a DNF."));
  }

  newGame(): void {
    // A speed-solver gives up all the time, and needs no word of it.
    this.#replace({ isQuiet: this.settings.options.spaceDeals });
  }

  /** Makes a change to the settings. An unfinished game is kept, unless they now ask for another size or mode. */
  changeSettings(change: () => void): void {
    const wanted = (): string => historyId(this.settings.options.size, this.settings.options.mode);
    const before = wanted();
    batch(() => {
      change();
      const isKept = [before, historyOf(this.game)].includes(wanted()) && !isWon(this.game);
      if (!isKept) return this.#replace();
      this.#faces.value = { ...this.faces, ...this.chosenFaces };
      this.#saver.save(this);
    });
  }

  /** Deals at that size, even if the settings have it already and another board is showing. */
  resize(size: Size): void {
    const isShowing = formatSize(firstDealOf(this.game)) === formatSize(size) && !isWon(this.game);
    batch(() => {
      this.settings.changeOptions({ size });
      if (!isShowing) this.#replace();
    });
  }

  /** Shows a game that did not come from the settings. The one on screen waits, with nothing counted against it. */
  play(dressed: DressedGame): void {
    this.#keepForLater();
    this.#begin(dressed);
  }

  playBoard(board: Board, faces: Partial<Faces> = {}): void {
    const game = startGame("single", [board], "practice");
    this.play({ game, faces: { ...this.faces, message: undefined, ...faces } });
  }

  /** For a board that no link holds, which a reload before the first move would lose. */
  keepUnplayed(): void {
    this.#saver.save(this, true);
  }

  /** Goes on with that date's puzzle, or starts it: ranked the first time, and as practice after that. */
  async playDaily(day: string): Promise<void> {
    if (standingOf(day, this.services.clock.today()) === "early") {
      this.services.notices.notify(t("That date has not come yet here, so this is practice."));
      return this.playBoard(dailyDeal(day), this.chosenFaces);
    }
    const isTried = await this.services.store.get(dailyPuzzles, day);
    const slot = slotOf({ day, ranking: "ranked" });
    if (slotOf(this.game) === slot && !isWon(this.game)) return;
    const saved = this.#saver.keeper.others.value.find((other) => other.slot === slot);
    if (saved) return this.bringBack(saved);
    if (this.game.day === day && !isWon(this.game)) return;
    const game = startGame("daily", [dailyDeal(day)], isTried ? "practice" : "ranked");
    this.play({ game: { ...game, day }, faces: this.chosenFaces });
  }

  bringBack(saved: Saved<SavedPuzzle>): void {
    this.#keepForLater();
    const { game, faces } = this.#saver.resume(saved);
    batch(() => {
      if (isCounted(game) && !game.day) {
        const { width, height } = firstDealOf(game);
        this.settings.change({ preset: faces.preset });
        this.settings.changeOptions({ mode: game.mode, size: { width, height } });
      }
      this.#show({ game, faces });
    });
    if (saved.isSetAside) this.#saver.save(this);
  }

  discard(saved: Saved<SavedPuzzle>): Promise<void> {
    return this.#saver.keeper.discard(saved);
  }

  protected keep(before: Game): void {
    if (isWon(this.game)) void this.#win(this.game);
    else if (isWon(before)) this.#begin(this);
    else this.#saver.save(this);
  }

  #replace({ isQuiet = false } = {}): void {
    this.settle();
    if (!isQuiet) this.#offerBack();
    if (!isWon(this.game)) void this.#saver.setAside(this);
    this.#begin(deal(this.settings, this.services));
  }

  #keepForLater(): void {
    this.interrupt();
    this.#offerBack();
  }

  #offerBack(): void {
    const { keeper } = this.#saver;
    const { id } = keeper;
    if (!isUnderWay(this.game)) return;
    const run = async (): Promise<void> => {
      await keeper.load();
      const saved = keeper.others.value.find((other) => other.id === id);
      if (saved) this.bringBack(saved);
    };
    this.services.notices.notify(t("Game set aside."), { label: t("Bring it back"), run: () => void run() });
  }

  #begin(dressed: DressedGame): void {
    this.#saver.begin(dressed.game);
    this.#show(dressed);
  }

  async #win(game: Game): Promise<void> {
    if (this.faces.tiles === "picture") this.services.notices.reportFailure(this.#movePictureOn());
    const news = await this.#saver.finish(game);
    if (!news)
      this.services.notices.notify(t("Another tab has played this game, so this finish is not counted."));
    if (!news || this.game !== game) return;
    this.winNews.value = news;
    if (news.isNewBest) this.say(`${this.wordsFor({ kind: "solved" })} ${t("Your best yet.")}`);
  }

  /** The won picture is marked in the gallery, and the next deal has another. */
  async #movePictureOn(): Promise<void> {
    const [{ pictureId }, { deal }] = [this.faces, this.game.attempt];
    const { markSolved } = await import("../pictures/solved.stored.ts");
    const next = await markSolved(this.services.store, pictureId, deal);
    if (this.settings.value.pictureId !== pictureId) return;
    const moveOn = (): void => this.settings.change({ pictureId: next });
    if (isWon(this.game)) moveOn();
    // Play again was quicker than storage.
    else if (this.game.ranking === "ranked" && !isUnderWay(this.game)) this.changeSettings(moveOn);
  }

  #show({ game, faces }: DressedGame): void {
    this.isCaughtUp = false;
    batch(() => {
      this.winNews.value = {};
      this.#faces.value = faces;
      this.show(game);
    });
  }
}

/** The faces that the settings ask for. */
function facesIn({ value: { preset, pictureId }, tiles }: PuzzleSettings): Faces {
  return { preset, tiles, pictureId };
}

function deal(settings: PuzzleSettings, { newSeed }: Services): DressedGame {
  const { mode, size } = settings.options;
  return { game: startGame(mode, dealsFor(mode, size, newSeed()), "ranked"), faces: facesIn(settings) };
}
