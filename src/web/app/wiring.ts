import { type Clock, followCalendar, systemClock } from "../platform/clock.ts";
import { Notices } from "../platform/notices.ts";
import { preferenceGroup } from "../platform/preferences.stored.ts";
import type { Services } from "../platform/services.ts";
import { settingsOf } from "../platform/settings.ts";
import { openDatabase } from "../platform/storage/connection.ts";
import type { Notes } from "../platform/storage/notes.ts";
import { Store } from "../platform/storage/store.ts";
import { askToPersist } from "./persistence.ts";
import { createSpeaker } from "./speaker.ts";

/** The one place where the models' services meet the browser. */
export function wireServices(): Services {
  const clock = systemClock;
  followCalendar();
  for (const waking of ["visibilitychange", "focus", "pageshow"]) addEventListener(waking, followCalendar);
  const notices = new Notices(clock);
  const notes = notesIn(() => localStorage);
  const store = wireStore(clock, notices, notes);
  const preferences = settingsOf(store, preferenceGroup);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const services: Services = {
    store,
    notices,
    clock,
    preferences,
    notes,
    tabNotes: notesIn(() => sessionStorage),
    newSeed: () =>
      Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join(""),
    sound: createSpeaker(() => preferences.value.sound),
    prefersReducedMotion: () => reducedMotion.matches,
    open: (what, expected) =>
      notices.reportFailure(import("./opener/open.ts").then(({ open }) => open(services, what, expected))),
  };
  return services;
}

function wireStore(clock: Clock, notices: Notices, notes: Notes): Store {
  const tabs = new BroadcastChannel("tilecade");
  const store = new Store({
    open: openDatabase,
    clock,
    notices,
    notes,
    onSaved(collections) {
      tabs.postMessage(collections.map(({ name }) => name));
      if (collections.some(({ noun }) => noun)) askToPersist();
    },
  });
  // A hidden tab catches up when it is shown: it may have been frozen, and have heard nothing.
  tabs.onmessage = ({ data }: MessageEvent<string[]>) => document.hidden || store.changedElsewhere(data);
  document.addEventListener("visibilitychange", () => {
    store.setOutOfSight(document.hidden);
    if (!document.hidden) store.changedElsewhere();
  });
  addEventListener("beforeunload", (event) => store.hasUnsaved && event.preventDefault());
  addEventListener("pagehide", ({ persisted }) => {
    store.setOutOfSight(true);
    if (persisted) store.freeze(new Promise((thaw) => addEventListener("pageshow", thaw, { once: true })));
  });
  return store;
}

/** Where storage is blocked or full, the store says so. A note is only a second chance. */
const notesIn = (storage: () => Storage): Notes => ({
  read: (name) => unlessRefused(() => storage().getItem(`tilecade/${name}`) ?? undefined),
  write: (name, text) =>
    unlessRefused(() =>
      text ? storage().setItem(`tilecade/${name}`, text) : storage().removeItem(`tilecade/${name}`),
    ),
});

function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
