import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { createBrowser } from "../../../../test/support/services.ts";
import { importBackup, makeBackup } from "../../app/backup/backup.ts";
import { defineCollection, goneIds } from "../storage/records.ts";
import { GameKeeper } from "./game-keeper.ts";
import { defineSavedGames } from "./saved-games.ts";

// A game is its name and a number of moves. Its result is counted, so counting twice would show.
const games = defineSavedGames({
  name: "games",
  schema: v.object({ name: v.string(), moves: v.number(), isHelped: v.optional(v.boolean()) }),
  progress: ({ moves }) => moves,
  combine: (further, other) => ({ ...further, isHelped: further.isHelped || other.isHelped }),
  fromVersion1: (game, slot) => ({ id: game.name, slot, game }),
});
const results = defineCollection({ name: "results", schema: v.number(), merge: Math.max });
const ALL = [games, results, goneIds];

/** A screen as a game's model would drive it. */
async function openScreen(browser, slot = "free") {
  const services = browser.openTab();
  const keeper = new GameKeeper(services, games);
  const deal = () => ({ name: keeper.begin(slot), moves: 0 });
  await keeper.load();
  const saved = keeper.current(slot);
  const screen = {
    ...services,
    keeper,
    game: saved ? keeper.resume(saved) : deal(),
    move(count = 1, changes = {}) {
      screen.game = { ...screen.game, ...changes, moves: screen.game.moves + count };
      return keeper.save(screen.game);
    },
    async finish() {
      const { name } = screen.game;
      await keeper.finish((records) => records.update(results, name, (count = 0) => count + 1));
      screen.game = deal();
    },
    async newGame() {
      if (screen.game.moves > 0) await keeper.setAside(screen.game);
      screen.game = deal();
    },
    close: keeper.watch((game) => {
      screen.game = game ?? deal();
    }),
  };
  await browser.settle();
  return screen;
}

const movesOf = async (store) =>
  Object.fromEntries((await store.list(games)).map(([, { game }]) => [game.name, game.moves]));

describe("in any order of playing, leaving, tabs, backups and failing storage", () => {
  /** What the player has seen: each unfinished game's moves, and the games that gave a result. */
  const newModel = () => ({ moves: {}, finished: new Set() });
  const command = (name, run, check = () => true) => ({
    check,
    toString: () => name,
    async run(model, world) {
      await run(model, world);
      await world.browser.settle();
    },
  });

  // Memory is not shared, so while storage fails the player stays in the tab that holds what is unsaved.
  const inTab = (name, run) =>
    fc.nat(2).map((wanted) =>
      command(`${name} in tab ${wanted}`, (model, world) => {
        if (!world.browser.failure) world.front = wanted % world.screens.length;
        return run(model, world, world.screens[world.front]);
      }),
    );
  const isBehind = (model, { game }) =>
    model.finished.has(game.name) || game.moves < (model.moves[game.name] ?? 0);

  async function heal({ browser, screens }) {
    browser.failure = undefined;
    for (const { store } of screens) await store.retry();
    await browser.settle();
  }

  const commands = [
    ...Array(3).fill(
      inTab("move", async (model, _, screen) => {
        const { name, moves } = screen.game;
        const wasBehind = isBehind(model, screen);
        await screen.move();
        if (!wasBehind) model.moves[name] = moves + 1;
      }),
    ),
    inTab("finish", async (model, _, screen) => {
      if (!isBehind(model, screen)) {
        model.finished.add(screen.game.name);
        delete model.moves[screen.game.name];
      }
      await screen.finish();
    }),
    inTab("new game", (_, __, screen) => screen.newGame()),
    inTab("bring back", (_, __, screen) => {
      const other = screen.keeper.others.value.at(-1);
      if (other) screen.game = screen.keeper.resume(other);
    }),
    inTab("hide", (_, __, screen) => screen.keeper.leave(screen.game)),
    inTab("reload", async (_, world, screen) => {
      await heal(world);
      screen.keeper.leave(screen.game);
      screen.close();
      await world.browser.settle();
      world.screens[world.front] = await openScreen(world.browser);
    }),
    inTab("export", async (model, world, { store }) => {
      const backup = await makeBackup(store, ALL);
      world.backups.push(backup);
      if (!store.isReadable) return;
      const elsewhere = createBrowser().openTab().store;
      await importBackup(elsewhere, ALL, backup);
      expect(await movesOf(elsewhere)).toEqual(model.moves);
    }),
    fc.nat().map((which) =>
      command(`import ${which}`, async (_, world) => {
        await heal(world);
        const backup = world.backups[which % world.backups.length];
        if (backup) await importBackup(world.screens[0].store, ALL, backup);
      }),
    ),
    fc.constant(
      command("open a tab", async (_, world) => {
        await heal(world);
        const before = await world.browser.dump();
        const screen = await openScreen(world.browser);
        screen.keeper.leave(screen.game);
        await world.browser.settle();
        expect(await world.browser.dump()).toEqual(before);
        world.screens.push(screen);
      }),
    ),
    fc.constantFrom("full", "blocked").map((failure) =>
      command(`storage is ${failure}`, (_, { browser }) => {
        browser.failure = failure;
      }),
    ),
    fc.constant(command("storage heals", (_, world) => heal(world))),
    fc.constant(
      command("connections close", (_, { browser }) => browser.connections.map((each) => each.close())),
    ),
    fc.boolean().map((isMuffled) =>
      command(`tabs are muffled: ${isMuffled}`, (_, { browser }) => {
        browser.isMuffled = isMuffled;
      }),
    ),
  ];

  it("loses no move and counts no game twice", async () => {
    const property = fc.asyncProperty(
      fc.commands(commands, { maxCommands: 30, size: "max" }),
      async (order) => {
        const browser = createBrowser();
        const model = newModel();
        const world = {
          browser,
          screens: [await openScreen(browser), await openScreen(browser)],
          front: 0,
          backups: [],
        };
        await fc.asyncModelRun(() => ({ model, real: world }), order);
        await heal(world);
        const { store } = browser.openTab();
        expect(await movesOf(store)).toEqual(model.moves);
        expect(await store.list(results)).toEqual([...model.finished].sort().map((name) => [name, 1]));
        for (const screen of world.screens) expect(screen.store.problem.value).toBeUndefined();
      },
    );
    await fc.assert(property, { numRuns: 100 });
  });
});

it("catches an idle tab up, and tells it when the game has ended", async () => {
  const browser = createBrowser();
  const first = await openScreen(browser);
  await first.move(3);
  const second = await openScreen(browser);
  await second.move(2);
  await browser.settle();
  expect(first.game.moves).toBe(5);
  await second.finish();
  await browser.settle();
  expect(first.game.moves).toBe(0);
});

it("makes the last save of a page that closed before storage took it", async () => {
  const browser = createBrowser();
  const screen = await openScreen(browser);
  await screen.move(3);
  browser.failure = "blocked";
  screen.keeper.leave({ ...screen.game, moves: 4 });
  await browser.settle();
  browser.failure = undefined;
  expect((await openScreen(browser)).game.moves).toBe(4);
});

it("keeps both sides of an import, and goes on with the further game", async () => {
  const [there, here] = [createBrowser(), createBrowser()];
  const far = await openScreen(there);
  await far.move(12);
  here.clock.advance(60_000);
  const near = await openScreen(here);
  await near.move(1);
  const backup = await makeBackup(far.store, ALL);
  expect(await importBackup(near.store, ALL, backup)).toBe("Backup imported. Added: 1 unfinished game.");
  expect(await importBackup(near.store, ALL, backup)).toMatch(
    /no new games.*Left out.*: 1 unfinished game\.$/,
  );
  const reopened = await openScreen(here);
  expect([reopened.game, ...reopened.keeper.others.value.map(({ game }) => game)]).toEqual([
    far.game,
    near.game,
  ]);
});

it("keeps help with a game that went on in two browsers, and ends it in both", async () => {
  const [there, here] = [createBrowser(), createBrowser()];
  const first = await openScreen(there);
  await first.move(5);
  await importBackup(here.openTab().store, ALL, await makeBackup(first.store, ALL));
  const second = await openScreen(here);
  await Promise.all([first.move(1, { isHelped: true }), second.move(9)]);
  await importBackup(second.store, ALL, await makeBackup(first.store, ALL));
  expect((await openScreen(here)).game).toMatchObject({ moves: 14, isHelped: true });
  await first.finish();
  await importBackup(second.store, ALL, await makeBackup(first.store, ALL));
  expect(await movesOf(second.store)).toEqual({});
});

it("resumes a game of version 1 without writing, and keeps its old backup from bringing it back", async () => {
  const browser = createBrowser();
  const value = { name: "old", moves: 7 };
  await browser.fill([[["games", "free"], { version: 1, value }]]);
  const screen = await openScreen(browser);
  expect(screen.game).toEqual(value);
  expect(await browser.dump()).toEqual([[["games", "free"], { version: 1, value }]]);
  await screen.finish();
  const records = [{ collection: "games", id: "free", value }];
  await importBackup(screen.store, ALL, JSON.stringify({ format: "tilecade-backup", version: 1, records }));
  expect(await movesOf(screen.store)).toEqual({});
});

it("never drops a game with real play to make room, and keeps only the latest of a move or two", async () => {
  const games = defineSavedGames({
    name: "games",
    schema: v.number(),
    progress: Number,
    isSlight: (moves) => moves < 3,
  });
  const keeper = new GameKeeper(createBrowser().openTab(), games);
  const real = Array.from({ length: 15 }, (_, index) => 30 + index);
  for (const moves of [...real, ...Array(12).fill(1), 2]) {
    keeper.begin("free");
    await keeper.setAside(moves);
  }
  expect(keeper.others.value.map(({ game }) => game).reverse()).toEqual([...real, 2]);
});
