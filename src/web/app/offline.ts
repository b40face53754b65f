import { effect, signal } from "@preact/signals";
import { InputError } from "../../core/errors.ts";
import { languageInUse, t } from "../../core/words.ts";
import { fetchLanguage, PARTS } from "../platform/language.ts";
import type { Store } from "../platform/storage/store.ts";

const OPEN_TAB_LOCK = "tilecade-tab";
/** Fetching the whole site at once would slow the first screen and the first hint. */
const HEAD_START_MS = 1000;
const UPDATE_CHECK_MS = 3_600_000;

/**
 * A newer version, stored whole and waiting. Left alone, it takes over once every tab has closed,
 * so no game is interrupted and no page is given files of two versions.
 */
export const waitingUpdate = signal<ServiceWorker | undefined>(undefined);

/** Stores the whole site for use without a connection. Browsers allow that on HTTPS and localhost only. */
export async function workOffline(): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  holdTabLock();
  addEventListener("pageshow", ({ persisted }) => persisted && holdTabLock());
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  const registration = await navigator.serviceWorker.register("./sw.js");
  const keepWords = (): void => {
    const { code } = languageInUse();
    // The service worker keeps what passes through it, and the first words came before it did.
    if (navigator.serviceWorker.controller)
      for (const part of PARTS) fetchLanguage(code, part).catch(() => "offline");
  };
  effect(keepWords);
  navigator.serviceWorker.addEventListener("controllerchange", keepWords);
  const look = (): void => {
    waitingUpdate.value = (registration.active && registration.waiting) ?? undefined;
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();
  // Browsers look for a new version only as a page loads, and an installed app may stay open for weeks.
  const check = (): void => void (document.hidden || registration.update().catch(() => "offline"));
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, UPDATE_CHECK_MS);
}

/** Tabs are counted by this. A page that is left lets go, as Safari may freeze it with its locks held. */
function holdTabLock(): void {
  const left = new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
  void navigator.locks.request(OPEN_TAB_LOCK, { mode: "shared" }, () => left);
}

export async function applyUpdate(store: Store): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === OPEN_TAB_LOCK).length > 1)
    throw new InputError(t("Close Tilecade's other tabs first, so that the update interrupts no game."));
  await store.retry();
  if (
    store.hasUnsaved &&
    !confirm(t("What could not be saved will be lost, unless you back it up first. Update now?"))
  )
    return;
  store.abandonUnsaved();
  const update = waitingUpdate.value;
  update?.addEventListener("statechange", () => update.state === "activated" && location.reload());
  update?.postMessage({ type: "SKIP_WAITING" });
}
