import { signal } from "@preact/signals";
import { firstDealOf } from "../../../puzzle/run.ts";
import { forgetSolve } from "../history/results.ts";
import { fromSaved, type SavedGame, SET_ASIDE, savedGames, toSaved } from "./game.stored.ts";
import type { Game } from "./game.ts";
import { recordRun } from "./record-run.ts";

interface Kept {
  readonly saved: SavedGame;
  readonly dnfId: Promise<string | undefined>;
}

/** Keeps the last unfinished game that another took the place of. It counts as a DNF until it is taken back. */
export class SetAside {
  readonly #kept = signal<Kept | undefined>(undefined);

  constructor(saved: SavedGame | undefined) {
    this.#kept.value = saved && { saved, dnfId: Promise.resolve(saved.dnfId) };
  }

  get hasGame(): boolean {
    return this.#kept.value !== undefined;
  }

  /** Its date, if it is a daily puzzle. */
  get day(): string | undefined {
    return this.#kept.value?.saved.day;
  }

  keep(game: Game): void {
    const saved = toSaved(game, performance.now());
    const kept = { saved, dnfId: recordRun(game.run).then((recorded) => recorded?.id) };
    this.#kept.value = kept;
    void savedGames.put(SET_ASIDE, saved);
    void kept.dnfId.then((dnfId) => {
      if (dnfId && this.#kept.value === kept) void savedGames.put(SET_ASIDE, { ...saved, dnfId });
    });
  }

  take(): Game | undefined {
    const kept = this.#kept.value;
    if (!kept) return undefined;
    this.#kept.value = undefined;
    void savedGames.remove(SET_ASIDE);
    const game = fromSaved(kept.saved);
    void kept.dnfId.then((id) => (id ? forgetSolve(firstDealOf(game.run), game.run.mode, id) : undefined));
    return game;
  }
}
