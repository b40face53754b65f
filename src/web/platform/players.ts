import * as v from "valibot";
import { NameSchema } from "../../core/names.ts";
import { Count } from "../../core/schemas.ts";
import { t } from "../../core/words.ts";
import { defineCollection, FIRST_PLAYER, Moment, type Records } from "./storage/records.ts";

export const MOST_PLAYERS = 50;

export const PlayerSchema = v.object({
  /** Who this is, in any backup: their own id, then those of the backups that were found to be theirs. */
  ids: v.array(v.pipe(v.string(), v.regex(/^[a-z\d]{1,40}$/))),
  /** Empty until one is given. */
  name: NameSchema,
  /** A place in the list of colours, which goes round. */
  colour: Count,
  addedAtMs: Moment,
  /** When the name or the colour was last chosen. */
  chosenAtMs: Moment,
  /** They are out of sight, and their records wait to be erased. */
  removedAtMs: v.optional(Moment),
  isErased: v.optional(v.boolean()),
});

/** `key` is what their records are stored under. It means nothing on another device. */
export type Player = v.InferOutput<typeof PlayerSchema> & { readonly key: string };

/** The players of this device, by key. A backup lists them apart from their records. */
export const roster = defineCollection({ name: "players", schema: PlayerSchema, isShared: true });

/** Someone who plays alone needs no record. */
export const NAMELESS: Player = {
  key: FIRST_PLAYER,
  ids: [],
  name: "",
  colour: 0,
  addedAtMs: 0,
  chosenAtMs: 0,
};

/** In the order in which they came, with those who were removed. */
export async function readRoster(records: Records): Promise<Player[]> {
  const stored = (await records.list(roster)).map(([key, player]) => ({ ...player, key }));
  const all = stored.some(({ key }) => key === FIRST_PLAYER) ? stored : [NAMELESS, ...stored];
  return all.sort((a, b) => a.addedAtMs - b.addedAtMs);
}

export const isPresent = ({ removedAtMs }: Player): boolean => removedAtMs === undefined;

export const listPlayers = async (records: Records): Promise<Player[]> =>
  (await readRoster(records)).filter(isPresent);

export const putPlayer = (records: Records, { key, ...player }: Player): void =>
  records.put(roster, key, player);

/** What a player is called among these. An import can bring two of one name. */
export function nameOf(player: Player, all: readonly Player[]): string {
  const { key, name } = player;
  const place = all.filter((other) => other.name === name).findIndex((other) => other.key === key) + 1;
  if (!name) return t("Player {number}", { number: Math.max(1, place) });
  return place > 1 ? `${name} (${place})` : name;
}
