import { effect } from "@preact/signals";
import { InputError } from "../../core/errors.ts";
import { languageInUse, t } from "../../core/words.ts";
import { fetchLanguage, PARTS } from "../platform/language.ts";
import type { Store } from "../platform/storage/store.ts";
import { OPEN_TAB_LOCK, waitingUpdate } from "./update-state.ts";

const UPDATE_CHECK_MS = 3_600_000;

/** Stores the whole site with the player's language, and looks out for newer versions. */
export async function storeSite(): Promise<void> {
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
