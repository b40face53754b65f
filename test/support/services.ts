import "fake-indexeddb/auto";
import { signal } from "@preact/signals";
import { Notices } from "../../src/web/platform/notices.ts";
import { preferenceGroup } from "../../src/web/platform/preferences.stored.ts";
import { settingsOf } from "../../src/web/platform/settings.ts";
import { openDatabase } from "../../src/web/platform/storage/connection.ts";
import { FIRST_PLAYER } from "../../src/web/platform/storage/records.ts";
import { Store } from "../../src/web/platform/storage/store.ts";

let serial = 0;

/** Time stands still, at noon UTC on 2026-12-25, until `advance` moves it and runs the timers that fall due. */
export function createClock() {
  const timers = new Set();
  let nowMs = 0;
  const today = signal("2026-12-25");
  const dateNow = () => new Date(clock.dateMs() + clock.zone * 60_000).toISOString().slice(0, 10);
  const clock = {
    startMs: Date.UTC(2026, 11, 25, 12),
    zone: 0,
    nowMs: () => nowMs,
    dateMs: () => Math.round(clock.startMs + nowMs),
    today: () => today.value && dateNow(),
    zoneMinutes: () => clock.zone,
    after(delayMs, run) {
      const timer = { atMs: nowMs + delayMs, run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    requestFrame: (run) => clock.after(1000 / 60, () => run(nowMs)),
    advance(ms) {
      const endMs = nowMs + ms;
      const next = () => [...timers].filter(({ atMs }) => atMs <= endMs).sort((a, b) => a.atMs - b.atMs)[0];
      for (let timer = next(); timer; timer = next()) {
        timers.delete(timer);
        nowMs = timer.atMs;
        timer.run();
      }
      nowMs = endMs;
      today.value = dateNow();
    },
  };
  return clock;
}

function createNotes() {
  const texts = new Map();
  return { read: (name) => texts.get(name), write: (name, text) => texts.set(name, text) };
}

/**
 * One browser profile. `openTab(player?)` gives the services of a new tab, or of a reloaded one; `settle()` waits until
 * every tab's storage is at rest. Set `failure` to "full", "blocked" or "hanging", and `isMuffled` so that tabs
 * miss each other's news.
 */
export function createBrowser() {
  const name = `tilecade-${crypto.randomUUID()}`;
  const notes = createNotes();
  const playersNotes = {};
  const tabs = [];
  const pending = [];

  async function open() {
    if (browser.failure === "blocked") throw new DOMException("denied", "SecurityError");
    if (browser.failure === "hanging") await new Promise((resolve) => browser.hanging.push(resolve));
    const database = await openDatabase(name);
    browser.connections.push(database);
    return {
      close: () => database.close(),
      transaction(tables, mode) {
        if (browser.failure === "blocked") throw new DOMException("denied", "SecurityError");
        if (browser.failure === "full" && mode === "readwrite")
          throw new DOMException("full", "QuotaExceededError");
        return database.transaction(tables, mode);
      },
    };
  }

  const browser = {
    clock: createClock(),
    failure: undefined,
    isMuffled: false,
    connections: [],
    /** Call these to let the openings that hang go on. */
    hanging: [],

    openTab(player = FIRST_PLAYER) {
      playersNotes[player] ??= createNotes();
      const { clock } = browser;
      const notices = new Notices(clock);
      const onSaved = (collections) => {
        const names = collections.map((collection) => collection.name);
        for (const tab of tabs)
          if (tab.store !== store && !browser.isMuffled) tab.store.changedElsewhere(names);
      };
      const store = new Store({ player, open, clock, notices, notes, onSaved });
      for (const method of ["read", "write", "writeOrFail", "retry"]) {
        const call = store[method].bind(store);
        store[method] = (...parts) => pending[pending.push(call(...parts)) - 1];
      }
      const heard = [];
      const services = {
        store,
        clock,
        notices,
        preferences: settingsOf(store, preferenceGroup),
        sound: {
          heard,
          play: (tone) => heard.push(tone),
          playTune: (tune) => heard.push(tune),
          prepare() {},
        },
        notes: playersNotes[player],
        deviceNotes: notes,
        switchPlayer: (key) => notes.write("player", key),
        tabNotes: createNotes(),
        newSeed: () => `seed${++serial}`,
        prefersReducedMotion: () => false,
      };
      tabs.push(services);
      return services;
    },

    async settle() {
      do {
        await Promise.allSettled(pending.splice(0));
        await new Promise(setImmediate);
      } while (pending.length > 0);
    },

    /** Writes `[key, record]` pairs straight into the database, as an earlier release left them. */
    async fill(pairs) {
      const database = await openDatabase(name);
      await Promise.all(pairs.map(([key, record]) => database.put("records", record, key)));
      database.close();
    },

    /** The `[key, record]` pairs that are on disk. */
    async dump(table = "records") {
      const database = await openDatabase(name);
      const [keys, records] = await Promise.all([database.getAllKeys(table), database.getAll(table)]);
      database.close();
      return keys.map((key, index) => [key, records[index]]);
    },
  };
  return browser;
}
