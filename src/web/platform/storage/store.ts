import { signal } from "@preact/signals";
import { type Message, t } from "../../../core/words.ts";
import type { Clock } from "../clock.ts";
import type { Notices } from "../notices.ts";
import { Connection, causeOf, type Database } from "./connection.ts";
import type { Notes } from "./notes.ts";
import { Parting } from "./parting.ts";
import {
  type Change,
  type Changes,
  type Collection,
  changeOf,
  type Entry,
  nameFor,
  placeOf,
  Records,
} from "./records.ts";

/** It may be run again, much later, so it changes nothing but its records and awaits nothing but them. */
export type Job<Result = void> = (records: Records) => Result | Promise<Result>;

interface StoreParts {
  /** The key of the player whose records these are. */
  readonly player: string;
  readonly open: () => Promise<Database>;
  readonly clock: Clock;
  readonly notices: Notices;
  readonly notes: Notes;
  /** Hears of every save. Other tabs pass the names to `changedElsewhere`. */
  readonly onSaved: (collections: Collection<unknown>[]) => void;
}

interface Watcher {
  readonly name: string;
  readonly onChange: (where: "here" | "elsewhere") => void;
}

const RETRY_MS = 3000;

/**
 * Everything that one player keeps. Jobs run in the order given. When storage fails, play goes on: the job's
 * changes are held in memory, where reads and backups see them, and it is tried again until it is saved.
 */
export class Store {
  /** Why storage fails, for as long as anything is unsaved or nothing can be read. */
  readonly problem = signal<Message | undefined>(undefined);
  /** False if the latest read saw only what is in memory. */
  isReadable = true;
  readonly clock: Clock;
  readonly player: string;
  readonly #parts: StoreParts;
  readonly #connection: Connection;
  readonly #parting: Parting;
  readonly #held: Changes = new Map();
  readonly #unsavedPlaces = signal<ReadonlySet<string>>(new Set());
  readonly #watchers = new Set<Watcher>();
  readonly #told = new Set<string>();
  #backlog: { job: Job<unknown>; topic?: string }[] = [];
  #lastInLine: { job: Job<unknown>; topic?: string; done: Promise<unknown> } | undefined;
  #failure: unknown;
  #queue: Promise<unknown> = Promise.resolve();
  #willRetry = false;

  constructor(parts: StoreParts) {
    this.#parts = parts;
    this.clock = parts.clock;
    this.player = parts.player;
    this.#connection = new Connection(parts.open, parts.clock);
    this.#parting = new Parting(parts.notes);
    for (const change of this.#parting.left) void this.#deliver(change, (records) => records.apply(change));
  }

  get<Value>(collection: Collection<Value>, id: string): Promise<Value | undefined> {
    return this.read((records) => records.get(collection, id));
  }

  list<Value>(collection: Collection<Value>, prefix?: string): Promise<Entry<Value>[]> {
    return this.read((records) => records.list(collection, prefix));
  }

  /** Several reads that agree with each other. */
  async read<Result>(job: Job<Result>): Promise<Result> {
    const { result, records } = await this.#inTurn(() => this.#rehearse(job));
    // Saving the same job moves what it found damaged out of the way.
    if (records.damaged.length > 0) void this.write(job);
    return result;
  }

  /** Saves all of the job's changes or none. It replaces the job just before it, if that has its `topic` and waits. */
  write<Result>(job: Job<Result>, topic?: string): Promise<Result> {
    if (topic !== undefined && this.#lastInLine?.topic === topic) {
      this.#lastInLine.job = job;
      return this.#lastInLine.done as Promise<Result>;
    }
    const done: Promise<Result> = this.#inTurn(() => {
      if (this.#lastInLine === waiting) this.#lastInLine = undefined;
      return this.#saveOrHold(waiting.job, topic);
    });
    const waiting = { job, topic, done };
    this.#lastInLine = waiting;
    return done;
  }

  /**
   * Saves work in progress, such as a draft, even if the page closes at once. Call it on every change; undefined
   * removes the record. The value holds only what JSON can. A `job` does the putting, where that has conditions.
   */
  keep<Value>(collection: Collection<Value>, id: string, value: Value | undefined, job?: Job): Promise<void> {
    const change = changeOf(this.player, collection, id, value);
    if (job) return this.#deliver(change, job);
    return this.#deliver(change, (records) => records.put(collection, id, value), placeOf(...change.key));
  }

  /** A page that is out of sight may be closed with no further word. */
  setOutOfSight(isOutOfSight: boolean): void {
    this.#parting.setOutOfSight(isOutOfSight);
  }

  /** Whether closing the page now would lose something. */
  get hasUnsaved(): boolean {
    return this.#backlog.length > 0;
  }

  /** The player has agreed to lose it. */
  abandonUnsaved(): void {
    this.#backlog = [];
  }

  /** Like `write`, but a failure rejects and nothing is held. */
  writeOrFail<Result>(job: Job<Result>): Promise<Result> {
    return this.#inTurn(() => this.#save(job));
  }

  /** Resolves when every job given so far has been saved or held. */
  async whenIdle(): Promise<void> {
    await this.#queue;
  }

  /** Reading this in a component subscribes the component. */
  isUnsaved(collection: Collection<unknown>, id: string): boolean {
    return this.#unsavedPlaces.value.has(placeOf(nameFor(this.player, collection), id));
  }

  /** Calls `onChange` after this tab or another has changed the collection. Returns what stops it. */
  watch({ name }: Pick<Collection<unknown>, "name">, onChange: Watcher["onChange"]): () => void {
    const watcher = { name, onChange };
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Without `names`, anything may have changed. */
  changedElsewhere(names?: readonly string[]): void {
    for (const { name, onChange } of [...this.#watchers])
      if (names?.includes(name) ?? true) onChange("elsewhere");
  }

  /** Leaves storage to other pages until `thawed`. */
  freeze(thawed: Promise<unknown>): void {
    this.#connection.freeze(thawed);
  }

  /** Tries again to save whatever is unsaved. */
  retry(): Promise<void> {
    return this.#inTurn(async () => {
      const backlog = this.#backlog;
      this.#backlog = [];
      this.#held.clear();
      for (const { job, topic } of backlog) await this.#saveOrHold(job, topic);
      await this.#rehearse(() => undefined);
      // What was shown meanwhile may have left out what is on disk.
      if (this.#isWell) this.changedElsewhere();
    });
  }

  async #deliver(change: Change, job: Job, topic?: string): Promise<void> {
    this.#parting.send(change);
    await this.write(async (records) => {
      await job(records);
      records.onceSaved.push(() => this.#parting.arrived(change));
    }, topic);
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#lastInLine = undefined;
    const done = this.#queue.then(work).finally(() => this.#showHealth());
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #saveOrHold<Result>(job: Job<Result>, topic: string | undefined): Promise<Result> {
    try {
      return await this.#save(job);
    } catch (error) {
      const { result, records } = await this.#rehearse(job);
      if (topic !== undefined && this.#backlog.at(-1)?.topic === topic) this.#backlog.pop();
      this.#backlog.push({ job, topic });
      this.#failure = error;
      for (const [place, change] of records.changes) this.#held.set(place, change);
      this.#tellWatchers(records);
      return result;
    }
  }

  async #save<Result>(job: Job<Result>): Promise<Result> {
    const { result, records } = await this.#connection.transact("readwrite", async (transaction) => {
      const done = await this.#run(job, new Records(transaction, this.#held, this.player));
      if (done.records.unsavedSeen.size === 0) await done.records.commit(transaction);
      return done;
    });
    if (records.unsavedSeen.size > 0) throw this.#failure;
    this.isReadable = true;
    for (const run of records.onceSaved) run();
    if (records.damaged.length > 0)
      this.#tellOnce(t("A saved record was damaged and has been set aside. The rest is fine."));
    this.#tellWatchers(records);
    if (records.changed.size > 0) this.#parts.onSaved([...records.changed.values()]);
    return result;
  }

  /** Runs a job without saving it. */
  async #rehearse<Result>(job: Job<Result>): Promise<{ result: Result; records: Records }> {
    this.isReadable = true;
    try {
      return await this.#connection.transact("readonly", (disk) =>
        this.#run(job, new Records(disk, this.#held, this.player)),
      );
    } catch (error) {
      const done = await this.#run(job, new Records(undefined, this.#held, this.player));
      this.isReadable = false;
      this.#failure = error;
      return done;
    }
  }

  async #run<Result>(job: Job<Result>, records: Records): Promise<{ result: Result; records: Records }> {
    const result = await job(records);
    if (records.newer.size > 0)
      this.#tellOnce(t("Some saved data is from a newer version of Tilecade. It is left untouched."));
    return { result, records };
  }

  #tellWatchers({ changed }: Records): void {
    const names = [...changed.values()].map(({ name }) => name);
    for (const { name, onChange } of [...this.#watchers]) if (names.includes(name)) onChange("here");
  }

  get #isWell(): boolean {
    return this.isReadable && this.#backlog.length === 0;
  }

  #showHealth(): void {
    if (this.#isWell && !this.problem.peek()) return;
    this.problem.value = this.#isWell ? undefined : causeOf(this.#failure);
    this.#unsavedPlaces.value = new Set(this.#held.keys());
    if (this.#isWell || this.#willRetry) return;
    this.#willRetry = true;
    this.clock.after(RETRY_MS, () => {
      this.#willRetry = false;
      void this.retry();
    });
  }

  #tellOnce(problem: string): void {
    if (!this.#told.has(problem)) this.#parts.notices.warn(problem);
    this.#told.add(problem);
  }
}
