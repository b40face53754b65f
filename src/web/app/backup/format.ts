import * as v from "valibot";
import { fromBase64 } from "../../../core/base64.ts";
import { check, damageTo, openDocument } from "../../../core/check.ts";
import { refuseNewer, Version } from "../../../core/envelope.ts";
import { InputError } from "../../../core/errors.ts";
import { formatBytes, quote } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { MOST_PLAYERS, type Player, PlayerSchema } from "../../platform/players.ts";
import { jsonOf } from "../../platform/storage/merging.ts";
import {
  type Change,
  ChangeSchema,
  type Collection,
  FIRST_PLAYER,
  upgrade,
  versionOf,
} from "../../platform/storage/records.ts";

export interface BackupRecord {
  /** The key of its player. The first player's records name none. */
  readonly player?: string | undefined;
  readonly collection: string;
  readonly id: string;
  /** Of its collection. */
  readonly version: number;
  readonly value: unknown;
}

export interface Backup {
  /** Without them, it is all of one player, who has no name or identity. */
  readonly players?: readonly Player[] | undefined;
  readonly records: readonly BackupRecord[];
  /** Records that failed their check. They travel unread, in case someone can mend them. */
  readonly damaged: readonly Change[];
}

/** Well below the longest string that a browser can hold. */
export const MOST_BACKUP_BYTES = 400 * 1024 * 1024;

const FORMAT = "tilecade-backup";
/** In version 1, records did not name their versions: all were 1. Version 3 added the players. */
const BACKUP = { version: 3, what: "backup" } as const;

const Header = v.object({ format: v.literal(FORMAT) });
const Key = v.pipe(v.string(), v.maxLength(100));
const Body = v.object({
  players: v.optional(
    v.pipe(
      v.array(v.object({ key: Key, ...PlayerSchema.entries })),
      v.minLength(1),
      v.maxLength(MOST_PLAYERS),
      v.check((all) => new Set(all.map(({ key }) => key)).size === all.length, "Two have the same key"),
    ),
  ),
  records: v.array(
    v.object({
      player: v.optional(Key),
      collection: v.string(),
      id: v.string(),
      version: v.optional(Version, 1),
      value: v.unknown(),
    }),
  ),
  damaged: v.optional(v.array(ChangeSchema), []),
});
const Bytes = v.strictObject({ $bytes: v.string() });

/** JSON with one record a line. */
export function formatBackup({ players, records, damaged }: Backup): string {
  const lines = (items: readonly unknown[]): string => `[\n${items.map(jsonOf).join(",\n")}\n]`;
  const who = players ? `"players":${lines(players)},` : "";
  return `{"format":"${FORMAT}","version":${BACKUP.version},${who}"records":${lines(records)},"damaged":${lines(damaged)}}\n`;
}

/** Every record of a backup, upgraded and checked by its collection. One bad record refuses the whole file. */
export function parseBackup(text: string, collections: readonly Collection<unknown>[]): Backup {
  if (text.length > MOST_BACKUP_BYTES) {
    throw new InputError(
      t("This backup is larger than the limit of {size}.", { size: formatBytes(MOST_BACKUP_BYTES) }),
    );
  }
  const document = parseJson(text);
  if (!v.is(Header, document)) throw new InputError(t("This file is not a Tilecade backup."));
  const { players, records, damaged } = openDocument(document, BACKUP, Body);
  const keys = players?.map(({ key }) => key) ?? [FIRST_PLAYER];
  const stray = records.findIndex(({ player = FIRST_PLAYER }) => !keys.includes(player));
  if (stray >= 0) throw damageTo("backup", `record ${stray + 1} belongs to none of its players`);
  return {
    players,
    records: records.map((record, index) => checkRecord(record, index, collections)),
    damaged,
  };
}

function checkRecord(
  record: BackupRecord,
  index: number,
  collections: readonly Collection<unknown>[],
): BackupRecord {
  const { collection: name, id, version } = record;
  const collection = collections.find((known) => known.name === name);
  if (!collection)
    throw new InputError(
      t("This backup holds {name}, which this version of Tilecade does not know.", { name: quote(name) }),
    );
  refuseNewer(version, { ...BACKUP, version: versionOf(collection) });
  const place = `record ${index + 1} (${name})`;
  let value: unknown;
  try {
    value = upgrade(collection, id, version, record.value);
  } catch {
    throw damageTo("backup", place);
  }
  return {
    ...record,
    version: versionOf(collection),
    value: check(collection.schema, value, "backup", place),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text, (_, value: unknown) => (holdsBytes(value) ? fromBase64(value.$bytes) : value));
  } catch {
    if (text.slice(0, 200).includes(FORMAT)) throw new InputError(t("This backup is cut short or damaged."));
    return undefined;
  }
}

function holdsBytes(value: unknown): value is v.InferOutput<typeof Bytes> {
  return typeof value === "object" && value !== null && "$bytes" in value && v.is(Bytes, value);
}
