import { readFileSync } from "node:fs";
import { effect } from "@preact/signals";
import { describe, expect, it } from "vitest";
import { createPlayer, noticesOf, solve, wander } from "../../../../test/support/puzzle-model.ts";
import { parseBoard } from "../../../puzzle/notation/notation.ts";
import { elapsedMs } from "../../../puzzle/play/attempt.ts";
import { boardsOf, isBlind, isPaused, isUnderWay } from "../../../puzzle/play/game.ts";
import { dailyDeal } from "../../../puzzle/play/modes.ts";
import { startRace } from "../../../puzzle/play/race.ts";
import { puzzleCard } from "../card.tsx";
import { finishedSteps } from "../path/progress.stored.ts";
import { readSummary, setDeleted } from "../results/solves.stored.ts";

const BOARD = parseBoard("1 2 3/4 0 6/7 5 8");
const TODAY = "2026-12-25";
const movesOf = (model) => model.game.attempt.moves.length;

async function playing(moves, options?) {
  const player = await createPlayer(options);
  const model = await player.open();
  wander(model, moves);
  return { player, model };
}

describe("tabs", () => {
  it("writes nothing for a deal, a link or a saved game that is only looked at", async () => {
    const { player, model } = await playing(3);
    model.interrupt();
    const idle = await player.open();
    const before = await player.browser.dump();
    idle.interrupt();
    idle.playBoard(BOARD);
    await idle.playDaily(TODAY);
    idle.interrupt();
    model.interrupt();
    await player.browser.settle();
    expect(await player.browser.dump()).toEqual(before);
  });

  it("keeps another tab's game when a win card's Play again is pressed", async () => {
    const player = await createPlayer();
    const [resting, model] = [await player.open(), await player.open()];
    solve(resting);
    wander(model, 30);
    model.interrupt();
    resting.newGame();
    resting.interrupt();
    expect(movesOf(await player.open())).toBe(30);
  });

  it("catches up with the tab that played on", async () => {
    const { player, model } = await playing(2);
    model.interrupt();
    const other = await player.open();
    wander(other, 3);
    player.clock.advance(200);
    await player.browser.settle();
    expect([movesOf(model), isPaused(model.game)]).toEqual([5, true]);
    solve(other);
    await player.browser.settle();
    expect([movesOf(model), noticesOf(model)]).toEqual([0, ["That game has ended in another tab."]]);
  });

  it("counts a game once, though two tabs that miss each other's news finish it", async () => {
    const { player, model } = await playing(2);
    model.interrupt();
    const other = await player.open();
    player.browser.isMuffled = true;
    solve(model);
    await player.browser.settle();
    solve(other);
    expect(await player.results()).toEqual(["solved"]);
    expect([model.winNews.value.isNewBest, other.winNews.value.isNewBest]).toEqual([true, undefined]);
    expect(model.said.value).toMatch(/^Solved in .* Your best yet\.$/);
  });
});

describe("starting something else", () => {
  it("leaves a ranked game alone through a race, a daily and their restarts", async () => {
    const { player, model } = await playing(20);
    model.interrupt();
    const other = await player.open();
    other.play({ game: startRace("single", [{ deal: BOARD, moves: [] }]), faces: other.faces });
    for (const next of [() => other.playDaily(TODAY), () => other.newGame()]) {
      wander(other, 2);
      other.restart();
      await next();
    }
    expect(await player.results()).toEqual([]);
    expect(movesOf(model)).toBe(20);
    solve(model);
    expect(await player.results()).toEqual(["solved"]);
    expect((await player.open()).unfinished.map(({ slot }) => slot)).toEqual([`daily/${TODAY}`]);
  });

  it("makes a game left for a new one a DNF, until it is brought back with its settings", async () => {
    const { player, model } = await playing(4);
    model.changeSettings(() => model.settings.changeOptions({ size: { width: 5, height: 5 } }));
    expect(await player.results()).toEqual(["DNF"]);
    model.services.notices.shown.value[0].action.run();
    expect(await player.results()).toEqual([]);
    expect([movesOf(model), model.settings.options.size.width]).toEqual([4, 3]);
    solve(model);
    expect(await player.results()).toEqual(["solved"]);
  });

  it("does not take the preset's size from an entered board that is brought back", async () => {
    const { player, model } = await playing(0, { size: { width: 4, height: 4 } });
    model.playBoard(BOARD);
    wander(model);
    model.newGame();
    await player.browser.settle();
    model.bringBack(model.unfinished[0]);
    expect([model.game.attempt.deal, model.settings.options.size.width]).toEqual([BOARD, 4]);
  });
});

it("deals at the size that is asked for, though the settings had it while an entered board showed", async () => {
  const { model } = await playing(2, { size: { width: 4, height: 4 } });
  model.resize({ width: 4, height: 4 });
  expect(movesOf(model)).toBe(2);
  model.playBoard(BOARD);
  model.resize({ width: 4, height: 4 });
  expect(model.game).toMatchObject({ ranking: "ranked", attempt: { deal: { width: 4 } } });
});

it("clicks with a few tones only, so that they all stay built", async () => {
  const { model } = await playing(40);
  expect(new Set(model.services.sound.heard.map(({ hertz }) => hertz)).size).toBe(5);
});

describe("a move", () => {
  it("is spoken and sounded after the paint, but is kept by a page that closes before it", async () => {
    const { player, model } = await playing(0);
    model.playBoard(BOARD);
    model.slide({ direction: "D", count: 1 });
    expect([model.said.value, model.services.sound.heard]).toEqual([expect.stringMatching(/^Ready/), []]);
    player.clock.advance(20);
    expect([model.said.value, model.services.sound.heard.length]).toEqual(["2 down. 1 move.", 1]);
    model.slide({ direction: "L", count: 1 });
    model.interrupt();
    expect(movesOf(await player.open())).toBe(2);
  });

  it("redraws nothing but what follows the moves", async () => {
    const { model } = await playing(1);
    const [games, attempts] = [[], []];
    effect(() => void games.push(model.game));
    effect(() => void attempts.push(model.attempt.value));
    wander(model, 5);
    expect([games.length, attempts.length]).toEqual([1, 6]);
  });
});

it("keeps a sent puzzle's board and message through a reload before the first move", async () => {
  const { player, model } = await playing(3);
  model.playBoard(BOARD, { message: "Hello" });
  model.keepUnplayed();
  const { game, faces } = await player.open();
  expect([game.attempt.board, faces.message]).toEqual([BOARD, "Hello"]);
});

describe("true records", () => {
  it("says of a race that it was won with hints", async () => {
    const { model } = await playing(0);
    const moves = [..."UL"].map((direction) => ({ direction, count: 1, atMs: 9000 }));
    model.play({ game: startRace("single", [{ deal: BOARD, moves }]), faces: model.faces });
    model.markHelped();
    solve(model);
    expect(model.said.value).toMatch(/You beat the ghost by .* You had hints\./);
  });

  it("keeps the time since the last move through a reload and a restart", async () => {
    const { player, model } = await playing(3);
    player.clock.advance(4700);
    model.interrupt();
    const reloaded = await player.open();
    expect(elapsedMs(reloaded.game.attempt, 0)).toBe(5000);
    reloaded.restart();
    solve(reloaded);
    expect((await player.solves())[0].timeMs).toBeGreaterThan(5000);
  });

  it("leaves no unhelped copy of a deal that was restarted and then shown", async () => {
    const { player, model } = await playing(1);
    model.restart();
    model.markHelped();
    solve(model);
    expect(await player.solves()).toMatchObject([{ isFinished: false, isHelped: true }]);
    expect([model.winNews.value.isNewBest, model.unfinished]).toEqual([false, []]);
  });

  it("gives a DNF for a hint before New game, but not for one before the first move", async () => {
    const { player, model } = await playing(1);
    model.markHelped();
    model.newGame();
    model.markHelped();
    const reloaded = await player.open();
    expect(reloaded.game.ranking).toBe("helped");
    solve(reloaded);
    expect(await player.results()).toEqual(["DNF"]);
  });

  it("keeps the blindfold on through a restart and a reload, and makes giving up final", async () => {
    const { player, model } = await playing(2, { mode: "blindfold" });
    model.restart();
    model.interrupt();
    const reloaded = await player.open();
    expect(isBlind(reloaded.game)).toBe(true);
    reloaded.giveUp();
    solve(reloaded);
    expect(await player.results("3x3/blindfold")).toEqual(["DNF"]);
    expect(reloaded.unfinished).toEqual([]);
  });

  it("ranks fewest moves by the line that was played last", async () => {
    const { player, model } = await playing(6, { mode: "fewest-moves" });
    model.restart();
    solve(model);
    const [{ moves }] = await player.solves("3x3/fewest-moves");
    expect(model.game.attempt.moves.reduce((sum, { count }) => sum + count, 0)).toBe(moves);
    expect((await player.store.read((records) => readSummary(records, "3x3/fewest-moves"))).best).toBe(moves);
  });

  it("plays a relay down to 2x2 as one solve", async () => {
    const { player, model } = await playing(0, { mode: "relay" });
    solve(model);
    expect(boardsOf(model.game).map(({ deal }) => deal.width)).toEqual([3, 2]);
    expect(await player.results("3x3/relay")).toEqual(["solved"]);
  });

  it("saves a long game within a second", async () => {
    const { player } = await playing(405);
    player.clock.advance(1000);
    expect(movesOf(await player.open())).toBe(405);
  });
});

it("shows on Home a record of another size than the one in use", async () => {
  const { player, model } = await playing(0);
  solve(model);
  model.settings.changeOptions({ size: { width: 5, height: 5 } });
  await player.browser.settle();
  expect(await puzzleCard(player.browser.openTab())).toMatchObject({
    best: expect.stringMatching(/^3x3 in 0:/),
    hasSavedGame: false,
  });
});

it("leads from Home to the first step, then the path, and to free play when there is more of that", async () => {
  const { player, model } = await playing(0);
  const card = () => player.browser.settle().then(() => puzzleCard(player.browser.openTab()));
  expect(await card()).toMatchObject({ hash: "#/puzzle/path?step=1", earned: undefined });
  await player.store.write((records) => records.put(finishedSteps, "1", { stars: 1 }));
  solve(model);
  expect(await card()).toMatchObject({ hash: "#/puzzle/path", earned: { text: "1 of 180 stars" } });
  model.newGame();
  wander(model);
  expect(await card()).not.toHaveProperty("hash");
  solve(model);
  expect(await card()).not.toHaveProperty("hash");
});

describe("backups", () => {
  it("brings back no game that was finished, DNF that was withdrawn or solve that was deleted", async () => {
    const { player, model } = await playing(0);
    solve(model);
    model.newGame();
    wander(model, 2);
    model.newGame();
    const backup = await player.backUp();
    const [first] = await player.solves();
    await player.store.write((records) => setDeleted(records, "3x3/single", first, true));
    model.bringBack(model.unfinished[0]);
    await player.restore(backup);
    expect(await player.results()).toEqual([]);
    solve(model);
    expect(await player.restore(backup)).toContain("Added: no new");
    expect(await player.results()).toEqual(["solved"]);
    const reopened = await player.open();
    expect([isUnderWay(reopened.game), reopened.unfinished]).toEqual([false, []]);
  });

  it("gives one result for a game that two devices finished on different days", async () => {
    const { player, model } = await playing(2);
    const away = await createPlayer();
    await away.restore(await player.backUp());
    solve(model);
    away.clock.advance(3 * 86_400_000);
    solve(await away.open());
    await away.restore(await player.backUp());
    expect(await away.solves()).toEqual(await player.solves());
    expect((await away.store.read((records) => readSummary(records, "3x3/single"))).count).toBe(1);
  });

  it("keeps both sides' games, goes on with the further, and keeps help with its game", async () => {
    const { player, model } = await playing(20);
    player.clock.advance(200);
    const backup = await player.backUp();
    const { player: away } = await playing(1);
    await away.restore(backup);
    const opened = await away.open();
    expect([movesOf(opened), opened.unfinished.length]).toEqual([20, 1]);

    wander(opened, 5);
    away.clock.advance(200);
    model.markHelped();
    await player.restore(await away.backUp());
    await player.browser.settle();
    expect([movesOf(model), model.game.ranking]).toEqual([25, "helped"]);
  });

  it("opens the released games, and withdraws the DNF of the one that was set aside", async () => {
    const player = await createPlayer();
    const released = readFileSync("test/fixtures/backup.json", "utf8");
    await player.restore(released);
    const model = await player.open();
    expect(model.game).toMatchObject({
      ranking: "helped",
      attempt: { deal: BOARD, clock: { elapsedMs: 304 } },
    });
    expect(await player.results("3x3/marathon-5")).toEqual(["DNF"]);
    model.bringBack(model.unfinished[0]);
    expect(boardsOf(model.game).map(({ moves }) => moves.length)).toEqual([22, 2, 0, 0, 0]);
    await player.restore(released);
    expect(await player.results("3x3/marathon-5")).toEqual([]);
    solve(model);
    await player.restore(released);
    expect(await player.results("3x3/marathon-5")).toEqual(["solved"]);
    expect(model.unfinished).toHaveLength(1);
  });
});

describe("the daily puzzle", () => {
  it("ranks one first try, whatever tabs and races there are", async () => {
    const player = await createPlayer();
    const [racer, first, second] = [await player.open(), await player.open(), await player.open()];
    racer.play({ game: startRace("daily", [{ deal: dailyDeal(TODAY), moves: [] }]), faces: racer.faces });
    solve(racer);
    for (const model of [first, second]) await model.playDaily(TODAY);
    expect(first.game.ranking).toBe("ranked");
    wander(first);
    solve(second);
    await player.browser.settle();
    expect(second.winNews.value.daily).toMatchObject({ streak: 1, result: { ranking: "practice" } });
  });

  it("counts for the day on which it was opened, though its first move comes after midnight", async () => {
    const { player, model } = await playing(0);
    await model.playDaily(TODAY);
    player.clock.advance(13 * 3_600_000);
    solve(model);
    await player.browser.settle();
    expect(model.winNews.value.daily).toMatchObject({ day: TODAY, streak: 1, result: { isLate: false } });
  });

  it("goes on with an unfinished first try, and counts it for its own date after midnight", async () => {
    const { player, model } = await playing(0);
    await model.playDaily(TODAY);
    wander(model, 3);
    model.newGame();
    player.clock.advance(13 * 3_600_000);
    const reopened = await player.open();
    await reopened.playDaily(TODAY);
    expect([movesOf(reopened), reopened.game.ranking]).toEqual([3, "ranked"]);
    solve(reopened);
    expect(await player.results("4x4/daily")).toEqual(["solved"]);
    expect(reopened.winNews.value.daily).toMatchObject({ day: TODAY, streak: 1, result: { isLate: false } });
  });
});
