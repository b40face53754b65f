import type { Services } from "../platform/services.ts";

// These are notes, not records, because they are about this browser and must not travel in a backup.
export const LAST_BACKUP = "last-backup";
const HAS_ADVISED = "advised-backup";

let hasAsked = false;

/** Asks the browser not to delete what is stored. Firefox asks the player, so wait until there is something to lose. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // There is no storage manager over plain HTTP, and a refusal is followed up by `shouldAdviseBackup`.
  navigator.storage?.persist?.().catch(() => false);
}

/** True once, for a player with progress that the browser has not promised to keep. */
export async function shouldAdviseBackup({ deviceNotes, clock }: Services): Promise<boolean> {
  askToPersist();
  if (deviceNotes.read(HAS_ADVISED) || matchMedia("(display-mode: standalone)").matches) return false;
  if (await navigator.storage?.persisted?.().catch(() => false)) return false;
  deviceNotes.write(HAS_ADVISED, clock.today());
  return true;
}
