import { signal } from "@preact/signals";

export const OPEN_TAB_LOCK = "tilecade-tab";

/**
 * A newer version, stored whole and waiting. Left alone, it takes over once every tab has closed,
 * so no game is interrupted and no page is given files of two versions.
 */
export const waitingUpdate = signal<ServiceWorker | undefined>(undefined);
