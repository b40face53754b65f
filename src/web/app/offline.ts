import { OPEN_TAB_LOCK } from "./update-state.ts";

/** Fetching the whole site at once would slow the first screen and the first hint. */
const HEAD_START_MS = 1000;

/** Browsers allow that on HTTPS and localhost only. */
export async function workOffline(): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  holdTabLock();
  addEventListener("pageshow", ({ persisted }) => persisted && holdTabLock());
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  await (await import("./updates.ts")).storeSite();
}

/** Tabs are counted by this. A page that is left lets go, as Safari may freeze it with its locks held. */
function holdTabLock(): void {
  const left = new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
  void navigator.locks.request(OPEN_TAB_LOCK, { mode: "shared" }, () => left);
}
