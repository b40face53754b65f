import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { type Message, msg } from "../../../core/words.ts";
import type { Clock } from "../clock.ts";

/** A record's place: its collection's name, then its id within that collection. */
export type RecordKey = [collection: string, id: string];

interface Tables extends DBSchema {
  /** Each is `{ version, value }`, but nothing is trusted until it has been checked. */
  records: { key: RecordKey; value: unknown };
  /** Records that failed their check, kept in case someone can mend them. */
  damaged: { key: number; value: { key: RecordKey; record?: unknown } };
}

export type Database = IDBPDatabase<Tables>;
type Mode = "readonly" | "readwrite";
export type Transaction<Kind extends Mode = Mode> = IDBPTransaction<Tables, ["records", "damaged"], Kind>;

/** Version 2 has the tables of version 1. Raising it shuts out old tabs, which would overwrite saved games. */
const DATABASE_VERSION = 2;
const PATIENCE_MS = 3000;

export async function openDatabase(name = "tilecade"): Promise<Database> {
  const database = await openDB<Tables>(name, DATABASE_VERSION, {
    upgrade(created, oldVersion) {
      if (oldVersion > 0) return;
      created.createObjectStore("records");
      created.createObjectStore("damaged", { autoIncrement: true });
    },
    // A newer Tilecade in another tab is waiting to upgrade the database.
    blocking: () => database.close(),
  });
  // It opens even while a stuck page holds its tables, so only an answer shows that it works.
  await database.count("damaged");
  return database;
}

/** The database, opened when it is needed and again whenever the browser has closed it. */
export class Connection {
  readonly #open: () => Promise<Database>;
  readonly #clock: Clock;
  #opening: { database: Promise<Database>; tooLate: Promise<never> } | undefined;
  #underWay: Transaction | undefined;
  #thawed: Promise<unknown> | undefined;

  constructor(open: () => Promise<Database>, clock: Clock) {
    this.#open = open;
    this.#clock = clock;
  }

  /** `work` is saved wholly or not at all, with no other tab in between. It may await only storage. */
  transact<Kind extends Mode, Result>(
    mode: Kind,
    work: (transaction: Transaction<Kind>) => Promise<Result>,
  ): Promise<Result> {
    // iOS closes the connections of background tabs, and the first sign of it is a failure.
    return this.#attempt(mode, work).catch(() => this.#attempt(mode, work));
  }

  /**
   * Safari freezes a page that is left, ready for Back, and a transaction frozen with it would lock out every
   * other page. So it is undone, to be run again once the page has `thawed`.
   */
  freeze(thawed: Promise<unknown>): void {
    this.#thawed = thawed;
    try {
      this.#underWay?.abort();
    } catch {
      // It has ended, or needs nothing more from this page.
    }
  }

  async #attempt<Kind extends Mode, Result>(
    mode: Kind,
    work: (transaction: Transaction<Kind>) => Promise<Result>,
  ): Promise<Result> {
    const database = await this.#connect();
    await this.#thawed;
    try {
      const transaction = database.transaction(["records", "damaged"], mode);
      this.#underWay = transaction as Transaction;
      const worked = work(transaction).catch((error: unknown) => {
        // A failed request undoes its transaction by itself, but an error between requests would not.
        if (!transaction.error) transaction.abort();
        throw error;
      });
      const [result] = await Promise.all([worked, transaction.done]);
      return result;
    } catch (error) {
      database.close();
      this.#opening = undefined;
      throw error;
    }
  }

  /** An opening that hangs is waited for once. If it ends later, it is used from then on. */
  #connect(): Promise<Database> {
    this.#opening ??= {
      database: this.#open().catch((error: unknown) => {
        this.#opening = undefined;
        throw error;
      }),
      tooLate: new Promise((_, reject) =>
        this.#clock.after(PATIENCE_MS, () => reject(new DOMException("No answer", "TimeoutError"))),
      ),
    };
    return Promise.race([this.#opening.database, this.#opening.tooLate]);
  }
}

export function causeOf(error: unknown): Message {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return msg("This device's storage is full.");
  if (name === "VersionError") return msg("The data here is from a newer version, and is left untouched.");
  if (name === "TimeoutError") return msg("The browser's storage does not answer.");
  return msg("The browser has blocked its storage.");
}
