import * as v from "valibot";
import { Version } from "../../../core/envelope.ts";
import { Count } from "../../../core/schemas.ts";
import type { RecordKey, Transaction } from "./connection.ts";

/** The things that the report of an import counts. */
export type Noun =
  | "level draft"
  | "best time"
  | "daily gauntlet"
  | "Breakout run"
  | "level set"
  | "workbench text"
  | "glyph"
  | "best score"
  | "unfinished game"
  | "drill"
  | "path step"
  | "photo"
  | "daily puzzle"
  | "solve";

export type Entry<Value> = [id: string, value: Value];

/** Records of one kind. Export it from a `*.stored.ts` file, where backups find it. */
export interface Collection<Value> {
  /** Part of every stored key, so it can never change. */
  readonly name: string;
  /** Today's form. Values hold only what JSON can, and Uint8Arrays. */
  readonly schema: v.GenericSchema<unknown, Value>;
  /** The first step takes version 1 to version 2, and so on. A step that throws has found a damaged record. */
  readonly migrations?: readonly ((value: unknown, id: string) => unknown)[];
  /** What an import's report calls one record: "photo". Without it, they are not counted. */
  readonly noun?: Noun;
  /** It is the device's. Of every other collection, each player has their own. */
  readonly isShared?: boolean;
  /** Its deletions cannot be undone, so those of a backup hold here too. */
  readonly isNeverRestored?: boolean;
  /** What `noun` counts in a record, each under its identity. By default, the record itself. */
  thingsOf?(value: Value, id: string): Entry<unknown>[];
  /** Makes one record of two with the same id, which come in a fixed order. By default, the first stays. */
  merge?(first: Value, second: Value): Value;
  /** For what a player made. An imported record whose work differs, and is not empty, is kept under a spare id. */
  readonly keepBoth?: {
    workOf(value: Value): string;
    spareId(id: string, taken: ReadonlySet<string>): string;
  };
  /** Takes the whole import over, where `merge` cannot say enough. */
  import?(records: Records, entries: readonly Entry<Value>[]): Promise<void>;
}

export const defineCollection = <Value>(collection: Collection<Value>): Collection<Value> => collection;

/** A stored `Date.now()`, up to the end of the year 9999. A `Date` cannot hold every number. */
export const Moment = v.pipe(Count, v.maxValue(253_402_300_799_999));

export const versionOf = ({ migrations = [] }: Collection<unknown>): number => migrations.length + 1;

/** Takes a value of `version` through the steps that lead to today's. It is yet to be checked. */
export function upgrade(
  collection: Collection<unknown>,
  id: string,
  version: number,
  value: unknown,
): unknown {
  return (collection.migrations ?? []).slice(version - 1).reduce((older, step) => step(older, id), value);
}

/** The ids of what was finished or deleted. They are spread over a few hundred records, so each stays small. */
export const goneIds = defineCollection({
  name: "gone",
  schema: v.array(v.string()),
  merge: (first, second) => [...new Set([...first, ...second])].sort(),
});

function bucketOf(collection: Collection<unknown>, id: string): string {
  return `${collection.name}/${[...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 251, 0)}`;
}

const Envelope = v.object({ version: Version, value: v.unknown() });

/** A record that is not on disk. One that is undefined has been removed. */
export const ChangeSchema = v.object({
  key: v.tuple([v.string(), v.string()]),
  record: v.optional(v.unknown()),
});
export type Change = v.InferOutput<typeof ChangeSchema>;

/** The key of the player whom a device starts with. */
export const FIRST_PLAYER = "first";

/** The name under which a player's collection or note is stored. The first player's are plain, as before there were several. */
export const nameFor = (player: string, { name, isShared }: { name: string; isShared?: boolean }): string =>
  isShared || player === FIRST_PLAYER ? name : `${player}:${name}`;

export const changeOf = <Value>(
  player: string,
  collection: Collection<Value>,
  id: string,
  value: Value | undefined,
): Change => ({
  key: [nameFor(player, collection), id],
  record: value === undefined ? undefined : { version: versionOf(collection), value },
});

/** By `placeOf`. */
export type Changes = Map<string, Change>;
export const placeOf = (name: string, id: string): string => `${name} ${id}`;

/** What a job sees of one player: its own changes, over what could not be saved, over the disk. The store writes the changes. */
export class Records {
  readonly changes: Changes = new Map();
  /** The collections that `changes` touch, by stored name. */
  readonly changed = new Map<string, Collection<unknown>>();
  readonly damaged: Change[] = [];
  /** The places of the records that it met and only a newer Tilecade can read. */
  readonly newer = new Set<string>();
  /** Run when the changes are on disk, which may be long after the job first ran. */
  readonly onceSaved: (() => void)[] = [];
  /** The unsaved places that it used. A job that builds on something unsaved must be saved after it. */
  readonly unsavedSeen = new Set<string>();
  readonly #player: string;
  readonly #disk: Transaction | undefined;
  readonly #unsaved: Changes;

  constructor(disk: Transaction | undefined, unsaved: Changes, player: string) {
    this.#disk = disk;
    this.#unsaved = unsaved;
    this.#player = player;
  }

  /** Another player's records, as part of the same job. */
  of(player: string): Records {
    return Object.assign(new Records(this.#disk, this.#unsaved, player), this);
  }

  async get<Value>(collection: Collection<Value>, id: string): Promise<Value | undefined> {
    const name = nameFor(this.#player, collection);
    const place = placeOf(name, id);
    this.#use(place);
    const changed = this.changes.get(place) ?? this.#unsaved.get(place);
    const record = changed ? changed.record : await this.#disk?.objectStore("records").get([name, id]);
    return this.#open(collection, id, record);
  }

  /** Every record whose id starts with `prefix`, in order of id. */
  async list<Value>(collection: Collection<Value>, prefix = ""): Promise<Entry<Value>[]> {
    const name = nameFor(this.#player, collection);
    const range = IDBKeyRange.bound([name, prefix], [name, `${prefix}\uffff`]);
    const table = this.#disk?.objectStore("records");
    const [keys = [], stored = []] = await Promise.all([table?.getAllKeys(range), table?.getAll(range)]);
    const found = new Map(keys.map(([, id], index) => [id, stored[index]]));
    for (const [place, { key, record }] of [...this.#unsaved, ...this.changes]) {
      if (!place.startsWith(placeOf(name, prefix))) continue;
      this.#use(place);
      found.set(key[1], record);
    }
    return [...found.keys()].sort().flatMap((id): Entry<Value>[] => {
      const value = this.#open(collection, id, found.get(id));
      return value === undefined ? [] : [[id, value]];
    });
  }

  /** The records that have been set aside as damaged, those that this job met among them. */
  async listDamaged(): Promise<Change[]> {
    return [...((await this.#disk?.objectStore("damaged").getAll()) ?? []), ...this.damaged];
  }

  /** Undefined removes the record and leaves no mark, so an import may bring it back. See `delete`. */
  put<Value>(collection: Collection<Value>, id: string, value: Value | undefined): void {
    this.apply(changeOf(this.#player, collection, id, value));
    this.changed.set(nameFor(this.#player, collection), collection);
  }

  /** For the store: puts a record whose collection may not have been loaded. */
  apply(change: Change): void {
    const place = placeOf(...change.key);
    this.#use(place);
    this.changes.set(place, change);
  }

  async update<Value>(
    collection: Collection<Value>,
    id: string,
    change: (current: Value | undefined) => Value | undefined,
  ): Promise<void> {
    this.put(collection, id, change(await this.get(collection, id)));
  }

  /** Removes a record so that no import brings it back. To undo that, put it again. */
  delete(collection: Collection<unknown>, id: string): Promise<void> {
    this.put(collection, id, undefined);
    return this.markGone(collection, id);
  }

  /** `id` may also name something inside a record, such as one solve of a day. A mark is never taken back. */
  markGone(collection: Collection<unknown>, id: string): Promise<void> {
    return this.update(goneIds, bucketOf(collection, id), (ids = []) =>
      ids.includes(id) ? ids : [...ids, id],
    );
  }

  async isGone(collection: Collection<unknown>, id: string): Promise<boolean> {
    return (await this.get(goneIds, bucketOf(collection, id)))?.includes(id) ?? false;
  }

  /** Lets the page draw, in the midst of a long job. Only a request can do that and keep the transaction open. */
  async giveWay(): Promise<void> {
    await this.#disk?.objectStore("damaged").count();
  }

  /** For the store: writes the changes, unless that would overwrite what a newer Tilecade stored. */
  async commit(transaction: Transaction<"readwrite">): Promise<void> {
    const table = transaction.objectStore("records");
    const write = async (key: RecordKey, record: unknown): Promise<unknown> => {
      const before = await table.get(key);
      const collection = this.changed.get(key[0]);
      const isNewer = collection && v.is(Envelope, before) && before.version > versionOf(collection);
      if (isNewer || this.newer.has(placeOf(...key))) throw new DOMException(key[0], "VersionError");
      return record === undefined ? table.delete(key) : table.put(record, key);
    };
    for (const damaged of this.damaged) await transaction.objectStore("damaged").add(damaged);
    await inBatches([...this.changes.values()], ({ key, record }) => write(key, record));
  }

  #use(place: string): void {
    if (this.#unsaved.has(place)) this.unsavedSeen.add(place);
  }

  #open<Value>(collection: Collection<Value>, id: string, record: unknown): Value | undefined {
    if (record === undefined) return undefined;
    const key: RecordKey = [nameFor(this.#player, collection), id];
    try {
      const { version, value } = v.parse(Envelope, record);
      if (version <= versionOf(collection))
        return v.parse(collection.schema, upgrade(collection, id, version, value));
    } catch (error) {
      if (!namesNewerRules(error)) {
        this.damaged.push({ key, record });
        this.put(collection, id, undefined);
        return undefined;
      }
    }
    this.newer.add(placeOf(...key));
    return undefined;
  }
}

const REQUESTS_A_BATCH = 200;

/** Makes requests of storage a batch at a time, so that a large import does not stall the page. */
export async function inBatches<Item>(
  items: readonly Item[],
  request: (item: Item) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < items.length; start += REQUESTS_A_BATCH)
    await Promise.all(items.slice(start, start + REQUESTS_A_BATCH).map(request));
}

/** New rules need no new version of the collections that hold their games. */
function namesNewerRules(error: unknown): boolean {
  return (
    v.isValiError(error) &&
    error.issues.some(({ path, input }) => path?.at(-1)?.key === "rules" && v.is(Version, input))
  );
}
