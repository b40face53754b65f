import * as v from "valibot";
import { NameSchema } from "../../core/names.ts";
import { createRandom, nextBelow } from "../../core/random.ts";
import { contestOf } from "../../replay/contest.ts";
import { RecordedGame, type Recording } from "../../replay/recording.ts";
import { listPlayers } from "./players.ts";
import { defineSettings, readSettings } from "./settings.ts";
import { defineCollection, Moment } from "./storage/records.ts";
import type { Store } from "./storage/store.ts";

const OPEN_MS = 7 * 86_400_000;

/** Other people's games that wait for an answer: the latest of each contest. The games know nothing of them. */
export const challenges = defineCollection({
  name: "challenges",
  schema: v.object({ recording: RecordedGame, openedAtMs: Moment }),
  merge: (first, second) => (second.openedAtMs > first.openedAtMs ? second : first),
});

/** `name` is what the player last typed into a share sheet. */
export const sharingSettings = defineSettings("sharing", { name: v.optional(NameSchema) });

const idOf = (recording: Recording): string =>
  nextBelow(createRandom(contestOf(recording)), 2 ** 32).toString(36);

/** Call it with a recording that has been replayed and found true. */
export function acceptChallenge(store: Store, challenge: Recording): Promise<void> {
  const openedAtMs = store.clock.dateMs();
  return store.write(async (records) => {
    for (const [id, other] of await records.list(challenges))
      if (openedAtMs - other.openedAtMs > OPEN_MS) records.put(challenges, id, undefined);
    records.put(challenges, idOf(challenge), { recording: challenge, openedAtMs });
  });
}

/** The challenge that this game of the player's would answer. */
export async function challengeFor(store: Store, own: Recording): Promise<Recording | undefined> {
  const stored = await store.get(challenges, idOf(own));
  if (!stored || store.clock.dateMs() - stored.openedAtMs > OPEN_MS) return undefined;
  return contestOf(stored.recording) === contestOf(own) ? stored.recording : undefined;
}

/** The name that a share sheet starts with. */
export async function readSenderName(store: Store): Promise<string> {
  const typed = (await readSettings(store, sharingSettings))?.name;
  return typed ?? (await store.read(listPlayers)).find(({ key }) => key === store.player)?.name ?? "";
}
