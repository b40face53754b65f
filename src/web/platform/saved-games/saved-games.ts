import * as v from "valibot";
import { inFixedOrder } from "../storage/merging.ts";
import { type Collection, type Entry, Moment, type Records } from "../storage/records.ts";

/** What every saved game says of itself. A save reads only this much of the save before it. */
export const Label = v.object({
  /** The game's identity, from its first move to its result, in every tab and backup. */
  id: v.string(),
  /** Games that stand in for each other share a slot: "free", "daily/2026-12-25", "play/campaign/normal". */
  slot: v.string(),
  /** Differs for every save. */
  stamp: v.string(),
  playedAtMs: Moment,
  /** The player has left it for another game, so it is offered but not resumed unasked. */
  isSetAside: v.boolean(),
});

type Labelled<Game> = v.InferOutput<typeof Label> & { readonly game: Game };

/** `key` is where it is stored: its id, or for a game of version 1, the name of its place. */
export type Saved<Game> = Labelled<Game> & { readonly key: string };

export type SavedGames<Game> = Collection<Labelled<Game>> & Pick<SavedGamesSpec<Game>, "isSlight">;

interface SavedGamesSpec<Game> {
  readonly name: string;
  /** A game holds only what JSON can. */
  readonly schema: v.GenericSchema<unknown, Game>;
  /** Larger for a game that has come further. */
  progress(game: Game): number;
  /** It has only a move or two in it. Of those that are set aside in a slot, only the latest is kept. */
  isSlight?(game: Game): boolean;
  /** When an import meets the same game, gives the further copy what must stay with it, such as help. */
  combine?(further: Game, other: Game): Game;
  /**
   * For a collection of version 1, which stored a bare game under the name of its place. The id must come from
   * what never changes in a game, such as its deal or seed, so that old backups of it get the same one.
   */
  fromVersion1?(
    value: unknown,
    key: string,
  ): { id: string; slot: string; game: unknown; isSetAside?: boolean };
}

export function defineSavedGames<Game>(spec: SavedGamesSpec<Game>): SavedGames<Game> {
  const { name, schema, fromVersion1 } = spec;
  const label = (value: unknown, key: string): unknown => ({
    stamp: "",
    playedAtMs: 0,
    isSetAside: false,
    ...fromVersion1?.(value, key),
  });
  const collection: SavedGames<Game> = {
    name,
    noun: "unfinished game",
    schema: v.object({ ...Label.entries, game: schema }) as SavedGames<Game>["schema"],
    migrations: fromVersion1 ? [label] : [],
    isNeverRestored: true,
    thingsOf: ({ id, game }) => [[id, game]],
    isSlight: spec.isSlight,
    import: (records, entries) => importGames(records, collection, spec, entries),
  };
  return collection;
}

/** The latest played comes first. */
export async function listGames<Game>(records: Records, games: SavedGames<Game>): Promise<Saved<Game>[]> {
  return withKeys(await records.list(games));
}

export const latestFirst = (a: Saved<unknown>, b: Saved<unknown>): number => b.playedAtMs - a.playedAtMs;

function withKeys<Game>(entries: readonly Entry<Labelled<Game>>[]): Saved<Game>[] {
  return entries.map(([key, saved]) => ({ ...saved, key })).sort(latestFirst);
}

/** The game that Continue resumes. */
export function currentIn<Game>(games: readonly Saved<Game>[], slot: string): Saved<Game> | undefined {
  return games.find((saved) => saved.slot === slot && !saved.isSetAside);
}

/** Keeps the games of both sides. Where each has a current game in one slot, the further one stays current. */
async function importGames<Game>(
  records: Records,
  games: SavedGames<Game>,
  { progress, combine = (further) => further }: SavedGamesSpec<Game>,
  entries: readonly Entry<Labelled<Game>>[],
): Promise<void> {
  // A game that the backup knows to have ended has ended here too.
  for (const { key, id } of await listGames(records, games))
    if (await records.isGone(games, id)) records.put(games, key, undefined);
  const here = await listGames(records, games);
  const imported = withKeys(entries);
  const put = ({ key, ...saved }: Saved<Game>): void => records.put(games, key, saved);
  for (const saved of imported) {
    if (await records.isGone(games, saved.id)) continue;
    const twin = here.find(({ id }) => id === saved.id);
    if (!twin) {
      put({ ...saved, key: saved.id });
      continue;
    }
    const lead = progress(saved.game) - progress(twin.game);
    const [further, other] =
      lead > 0
        ? [saved.game, twin.game]
        : lead < 0
          ? [twin.game, saved.game]
          : inFixedOrder(twin.game, saved.game);
    const game = combine(further, other);
    // Combining may reorder fields, which is no change.
    const isChanged = JSON.stringify(game) !== JSON.stringify(combine(twin.game, twin.game));
    const isSetAside = twin.isSetAside && saved.isSetAside;
    // A new stamp makes a tab that holds the game catch up.
    if (isChanged) put({ ...twin, game, isSetAside, stamp: `+${twin.stamp}` });
  }

  const joined = await listGames(records, games);
  for (const slot of new Set(imported.map((saved) => saved.slot))) {
    const rivals = [here, imported].flatMap(
      (side) => joined.find(({ id }) => id === currentIn(side, slot)?.id) ?? [],
    );
    const [furthest] = rivals.sort((a, b) => progress(b.game) - progress(a.game));
    const latest = currentIn(joined, slot);
    if (furthest && latest && furthest !== latest) put({ ...furthest, playedAtMs: latest.playedAtMs + 1 });
  }
}
