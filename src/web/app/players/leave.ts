import { listPlayers } from "../../platform/players.ts";
import { HOME, replaceHash } from "../../platform/router.ts";
import type { Services } from "../../platform/services.ts";

/** Whatever a removed player went on to do would be erased with them, so their tab goes to somebody else's Home. */
export async function leaveIfRemoved({ store, switchPlayer }: Services): Promise<void> {
  const players = await store.read(listPlayers);
  if (!store.isReadable || !players[0] || players.some(({ key }) => key === store.player)) return;
  replaceHash(HOME.hash);
  switchPlayer(players[0].key);
}
