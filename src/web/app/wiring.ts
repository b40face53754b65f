import { t } from "../../core/words.ts";
import { type Clock, followCalendar, systemClock } from "../platform/clock.ts";
import { needWords } from "../platform/language.ts";
import { Notices } from "../platform/notices.ts";
import { preferenceGroup } from "../platform/preferences.stored.ts";
import type { Services } from "../platform/services.ts";
import { settingsOf } from "../platform/settings.ts";
import { openDatabase } from "../platform/storage/connection.ts";
import type { Notes } from "../platform/storage/notes.ts";
import { FIRST_PLAYER, nameFor } from "../platform/storage/records.ts";
import { Store } from "../platform/storage/store.ts";
import { askToPersist } from "./persistence.ts";
import { createSpeaker } from "./speaker.ts";

const PLAYER = "player";

/** The one place where the models' services meet the browser. */
export function wireServices(): Services {
  const clock = systemClock;
  followCalendar();
  for (const waking of ["visibilitychange", "focus", "pageshow"]) addEventListener(waking, followCalendar);
  const notices = new Notices(clock);
  const deviceNotes = notesIn(() => localStorage);
  const thisTab = notesIn(() => sessionStorage);
  // A new tab goes to whoever was chosen last, and stays theirs whatever other tabs choose.
  const player = thisTab.read(PLAYER) ?? deviceNotes.read(PLAYER) ?? FIRST_PLAYER;
  thisTab.write(PLAYER, player);
  const store = wireStore(player, clock, notices, deviceNotes);
  const preferences = settingsOf(store, preferenceGroup);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const services: Services = {
    store,
    notices,
    clock,
    preferences,
    notes: notesIn(() => localStorage, player),
    tabNotes: notesIn(() => sessionStorage, player),
    deviceNotes,
    switchPlayer(key) {
      for (const notes of [thisTab, deviceNotes]) notes.write(PLAYER, key);
      if (thisTab.read(PLAYER) === key) location.reload();
      else notices.reportProblem(t("Players cannot be switched while the browser blocks its storage."));
    },
    newSeed: () =>
      Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join(""),
    sound: createSpeaker(() => preferences.value.sound),
    prefersReducedMotion: () => reducedMotion.matches,
    open: (what, expected) =>
      notices.reportFailure(
        Promise.all([import("./opener/open.ts"), needWords()]).then(([{ open }]) =>
          open(services, what, expected),
        ),
      ),
  };
  // Where nobody has ever switched, nobody can be playing as a removed player.
  const checkPlayer = (): unknown =>
    deviceNotes.read(PLAYER) &&
    notices.reportFailure(
      import("./players/leave.ts").then(({ leaveIfRemoved }) => leaveIfRemoved(services)),
    );
  store.watch({ name: "players" }, (where) => where === "elsewhere" && checkPlayer());
  checkPlayer();
  return services;
}

function wireStore(player: string, clock: Clock, notices: Notices, notes: Notes): Store {
  const tabs = new BroadcastChannel("tilecade");
  const store = new Store({
    player,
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
function notesIn(storage: () => Storage, player = FIRST_PLAYER): Notes {
  const keyOf = (name: string): string => `tilecade/${nameFor(player, { name })}`;
  return {
    read: (name) => unlessRefused(() => storage().getItem(keyOf(name)) ?? undefined),
    write: (name, text) =>
      unlessRefused(() => (text ? storage().setItem(keyOf(name), text) : storage().removeItem(keyOf(name)))),
  };
}

function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
