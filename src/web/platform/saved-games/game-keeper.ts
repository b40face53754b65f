import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Services } from "../services.ts";
import { type Note, noteIn } from "../storage/notes.ts";
import { type Collection, type Records, versionOf } from "../storage/records.ts";
import type { Job } from "../storage/store.ts";
import { currentIn, Label, latestFirst, type Saved, type SavedGames } from "./saved-games.ts";

/** One tab's claim on one game. It is good while the stored stamp is the one that it saw, or one that it wrote. */
const Hold = v.object({
  id: v.string(),
  key: v.string(),
  slot: v.string(),
  token: v.string(),
  seen: v.string(),
});
type Hold = v.InferOutput<typeof Hold>;

const PartingNote = v.object({ hold: Hold, version: v.number(), saved: v.unknown() });

/**
 * Saves the game that one screen shows. A game gives one result at most, a tab in which the player has not acted
 * writes nothing, and a tab that has fallen behind catches up instead of overwriting.
 */
export class GameKeeper<Game> {
  /** Every unfinished game but the one that is held, the latest played first. */
  readonly others = signal<readonly Saved<Game>[]>([]);
  readonly #services: Services;
  readonly #games: SavedGames<Game>;
  readonly #labels: Collection<v.InferOutput<typeof Label>>;
  readonly #parting: Note<v.InferOutput<typeof PartingNote>>;
  #hold: Hold | undefined;
  /** The game as it was last saved under this hold. Without one, the player has not acted here. */
  #lastSaved: Omit<Saved<Game>, "key"> | undefined;
  #saves = 0;
  #latestMs = 0;
  #onCatchUp: ((game: Game | undefined) => void) | undefined;

  constructor(services: Services, games: SavedGames<Game>) {
    this.#services = services;
    this.#games = games;
    this.#labels = { name: games.name, migrations: games.migrations, schema: Label };
    this.#parting = noteIn(services.notes, games.name, PartingNote);
  }

  /** Of the game that is held. */
  get id(): string | undefined {
    return this.#hold?.id;
  }

  /** Reads the saved games into `others`. Call it as the screen opens. */
  async load(): Promise<void> {
    this.#finishPartingSave();
    await this.#look();
  }

  /** The game of that slot that Continue resumes, unless it is held already. */
  current(slot: string): Saved<Game> | undefined {
    return currentIn(this.others.value, slot);
  }

  /** Holds a new game, and gives its id. Nothing is written, and a game that was held stays saved as it is. */
  begin(slot: string): string {
    const id = this.#services.newSeed();
    this.#take({ id, key: id, slot, stamp: "" });
    void this.#look();
    return id;
  }

  /** Holds a saved game. Nothing is written. */
  resume(saved: Saved<Game>): Game {
    this.#take(saved);
    void this.#look();
    return saved.game;
  }

  /** The player has acted. `also` is saved with the game or not at all. Resolves to false if this tab was behind. */
  save(game: Game, also?: Job<unknown>): Promise<boolean> {
    return this.#write(game, false, also);
  }

  /** The game has changed by itself: its clock ran, or it paused. Saved only if the player last acted here. */
  refresh(game: Game): void {
    if (this.#lastSaved && JSON.stringify(game) !== JSON.stringify(this.#lastSaved.game))
      void this.save(game);
  }

  /** Like `refresh`, for a screen that is going out of sight. It holds even if the page closes at once. */
  leave(game: Game): void {
    this.refresh(game);
    const [hold, saved] = [this.#hold, this.#lastSaved];
    if (!hold || !saved) return;
    const { store } = this.#services;
    this.#parting.write({ hold, saved, version: versionOf(this.#games) });
    void store.whenIdle().then(() => {
      const isOwn = JSON.stringify(this.#parting.read()?.saved) === JSON.stringify(saved);
      if (isOwn && !store.isUnsaved(this.#games, hold.key)) this.#parting.write(undefined);
    });
  }

  /** The player has left the game for another, by New game or Restart. It is let go, and joins `others`. */
  async setAside(game: Game, also?: Job<unknown>): Promise<Saved<Game> | undefined> {
    const hold = this.#hold;
    const slight = this.others
      .peek()
      .filter((other) => other.isSetAside && other.slot === hold?.slot && this.#games.isSlight?.(other.game));
    const written = this.#write(game, true, async (records) => {
      for (const other of slight)
        if ((await records.get(this.#labels, other.key))?.stamp === other.stamp)
          await this.#end(records, other);
      await also?.(records);
    });
    this.#hold = undefined;
    await Promise.all([written, this.#look()]);
    return this.others.value.find(({ id }) => id === hold?.id);
  }

  /** Ends the game and runs `result`, unless it has ended or gone on elsewhere. Then it resolves to undefined. */
  async finish<Result>(result: Job<Result>): Promise<Result | undefined> {
    const hold = this.#hold;
    if (!hold) return undefined;
    this.#hold = undefined;
    const counted = await this.#services.store.write(async (records) => {
      if (!(await this.#isGood(records, hold))) return undefined;
      await this.#end(records, hold);
      return { result: await result(records) };
    });
    if (!counted) await this.#look();
    return counted?.result;
  }

  /** The player has said to throw away one of the `others`. */
  async discard(saved: Saved<Game>): Promise<void> {
    await Promise.all([this.#services.store.write((records) => this.#end(records, saved)), this.#look()]);
  }

  /**
   * Calls `onCatchUp` when another tab has taken the held game further: show it, paused. Without a game, it has
   * ended there, and nothing is held any more. Returns what stops the watching.
   */
  watch(onCatchUp: (game: Game | undefined) => void): () => void {
    this.#onCatchUp = onCatchUp;
    const stop = this.#services.store.watch(
      this.#games,
      (where) => where === "elsewhere" && void this.#look(),
    );
    return () => {
      this.#onCatchUp = undefined;
      stop();
    };
  }

  #take({ id, key, slot, stamp }: Pick<Saved<Game>, "id" | "key" | "slot" | "stamp">): void {
    this.#hold = { id, key, slot, seen: stamp, token: `${this.#services.newSeed()}/` };
    this.#lastSaved = undefined;
    this.others.value = this.others.peek().filter((other) => other.id !== id);
  }

  async #write(game: Game, isSetAside: boolean, also: Job<unknown> | undefined): Promise<boolean> {
    const hold = this.#hold;
    if (!hold) return false;
    // The game that was played last is the current one, even if the device's clock has been put back.
    this.#latestMs = Math.max(this.#services.clock.dateMs(), this.#latestMs + 1);
    const label = {
      id: hold.id,
      slot: hold.slot,
      stamp: hold.token + ++this.#saves,
      playedAtMs: this.#latestMs,
    };
    // A copy, because the job may run later, and a running game changes in place.
    const saved = { ...label, isSetAside, game: JSON.parse(JSON.stringify(game)) as Game };
    this.#lastSaved = saved;
    const job: Job<boolean> = async (records) => {
      if (!(await this.#isGood(records, hold))) return false;
      records.put(this.#games, hold.key, saved);
      await also?.(records);
      return true;
    };
    const isSaved = await this.#services.store.write(job, also ? undefined : hold.token);
    if (!isSaved) await this.#look();
    return isSaved;
  }

  async #isGood(records: Records, hold: Hold): Promise<boolean> {
    const stored = await records.get(this.#labels, hold.key);
    return stored ? isKnown(stored.stamp, hold) : !(await records.isGone(this.#games, hold.id));
  }

  #end(records: Records, { key, id }: { key: string; id: string }): Promise<void> {
    records.put(this.#games, key, undefined);
    return records.markGone(this.#games, id);
  }

  async #look(): Promise<void> {
    const hold = this.#hold;
    const { all, hasEnded } = await this.#services.store.read(async (records) => ({
      all: await this.#list(records),
      hasEnded: hold !== undefined && (await records.isGone(this.#games, hold.id)),
    }));
    this.#latestMs = Math.max(this.#latestMs, all[0]?.playedAtMs ?? 0);
    if (hold && hold === this.#hold) {
      const stored = all.find(({ id }) => id === hold.id);
      if (hasEnded) this.#hold = undefined;
      else if (stored && !isKnown(stored.stamp, hold)) this.#take(stored);
      if (hold !== this.#hold) this.#onCatchUp?.(hasEnded ? undefined : stored?.game);
    }
    this.others.value = all.filter(({ id }) => id !== this.#hold?.id);
  }

  /** Checking a game plays it through, and games may pile up, so only those that have changed are read whole. */
  async #list(records: Records): Promise<Saved<Game>[]> {
    const known = new Map(this.others.peek().map((saved) => [saved.key, saved]));
    const games = (await records.list(this.#labels)).map(async ([key, { stamp, playedAtMs }]) => {
      const before = known.get(key);
      const isSame = before?.stamp === stamp && before.playedAtMs === playedAtMs;
      const saved = isSame ? before : await records.get(this.#games, key);
      return saved ? [{ ...saved, key }] : [];
    });
    return (await Promise.all(games)).flat().sort(latestFirst);
  }

  /** Makes the last save of a page that closed before the database had taken it. */
  #finishPartingSave(): void {
    const note = this.#parting.read();
    const saved = v.safeParse(this.#games.schema, note?.saved);
    if (note?.version !== versionOf(this.#games) || !saved.success) return;
    const { hold } = note;
    void this.#services.store.write(async (records) => {
      records.onceSaved.push(
        () => this.#parting.read()?.hold.token === hold.token && this.#parting.write(undefined),
      );
      const storedMs = (await records.get(this.#labels, hold.key))?.playedAtMs ?? 0;
      if (storedMs < saved.output.playedAtMs && (await this.#isGood(records, hold)))
        records.put(this.#games, hold.key, saved.output);
    });
  }
}

const isKnown = (stamp: string, { seen, token }: Hold): boolean => stamp === seen || stamp.startsWith(token);
