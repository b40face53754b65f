import { isPresent, NAMELESS, type Player } from "../../platform/players.ts";
import { numberedId } from "../../platform/storage/merging.ts";
import { FIRST_PLAYER } from "../../platform/storage/records.ts";
import { freeColour } from "../players/roster.ts";
import type { Backup } from "./format.ts";

interface Match {
  /** Their key in the backup. */
  readonly from: string;
  /** Who they are here, once the backup is in. */
  readonly player: Player;
  readonly isChanged: boolean;
}

interface Circumstances {
  /** The answer to whose backup it is, if that was asked. */
  readonly owner: string | undefined;
  /** The first player here has played nothing yet. */
  readonly isFirstBlank: boolean;
  readonly nowMs: number;
}

export const playersIn = (backup: Backup): readonly Player[] => backup.players ?? [NAMELESS];

const shareAnId = (one: Player, other: Player): boolean => one.ids.some((id) => other.ids.includes(id));

/** A backup of one player, with neither a name nor an identity that is known here. */
export function hasNoKnownOwner([only, ...others]: readonly Player[], roster: readonly Player[]): boolean {
  return others.length === 0 && only?.name === "" && !roster.some((player) => shareAnId(player, only));
}

/** Finds each of a backup's players here, by identity and never by name, or makes room for them. */
export function matchPlayers(
  incoming: readonly Player[],
  roster: readonly Player[],
  { owner, isFirstBlank, nowMs }: Circumstances,
): Match[] {
  const present = roster.filter(isPresent);
  const areAlone = incoming.length === 1 && present.length === 1;
  const tests: ((theirs: Player, ours: Player) => boolean)[] = [
    (theirs, ours) => ours.ids.length > 0 && ours.ids[0] === theirs.ids[0],
    shareAnId,
    (_, ours) => ours.key === owner,
    // Someone who plays alone on two devices is one player, unless they have a name on both.
    (theirs, ours) => areAlone && isPresent(ours) && (!theirs.name || !ours.name),
    // A new device is left with no empty player.
    (_, ours) => !owner && ours.key === FIRST_PLAYER && isFirstBlank && isPresent(ours) && !ours.name,
  ];
  const found = new Map<Player, Player>();
  for (const isSame of tests) {
    for (const theirs of incoming.filter((player) => !found.has(player))) {
      const ours = roster.find((player) => ![...found.values()].includes(player) && isSame(theirs, player));
      if (ours) found.set(theirs, ours);
    }
  }

  const all = [...roster];
  return incoming.map((theirs) => {
    const ours = found.get(theirs);
    const player = ours ? join(ours, theirs) : admit(theirs, all, nowMs);
    all.splice(ours ? all.indexOf(ours) : all.length, 1, player);
    return { from: theirs.key, player, isChanged: JSON.stringify(player) !== JSON.stringify(ours) };
  });
}

/** One who was removed here comes back, or their part of the backup would be lost. */
function join(ours: Player, theirs: Player): Player {
  const { name, colour, chosenAtMs } = theirs.chosenAtMs > ours.chosenAtMs ? theirs : ours;
  const ids = [...new Set([...ours.ids, ...theirs.ids])];
  return { ...ours, ids, name, colour, chosenAtMs, removedAtMs: undefined };
}

function admit({ ids, name, colour, chosenAtMs }: Player, roster: readonly Player[], nowMs: number): Player {
  const key = numberedId("player", new Set(roster.map((player) => player.key)));
  const addedAtMs = Math.max(nowMs, ...roster.map((player) => player.addedAtMs + 1));
  return { key, ids, name, colour: freeColour(roster, colour), chosenAtMs, addedAtMs };
}
