import { createBot } from "../../src/breakout/bot/bot.ts";
import { padGrid } from "../../src/breakout/levels/level.ts";
import { centreOf } from "../../src/breakout/rules/geometry.ts";
import { packInput } from "../../src/breakout/sim/input.ts";
import { importBackup, makeBackup } from "../../src/web/app/backup/backup.ts";
import { sceneOf } from "../../src/web/breakout/field/run.ts";
import * as gauntlets from "../../src/web/breakout/gauntlet/gauntlet.stored.ts";
import { classicGames, setGames } from "../../src/web/breakout/saved/games.stored.ts";
import { bestTimes, dailyResults, earnedMedals } from "../../src/web/breakout/saved/records.stored.ts";
import { doneDailies } from "../../src/web/platform/dailies.stored.ts";
import { highScores } from "../../src/web/platform/high-scores.stored.ts";
import { goneIds } from "../../src/web/platform/storage/records.ts";

export const levelOf = (bricks, bonuses = []) => ({
  title: "Trial",
  author: "",
  bricks: padGrid(bricks),
  bonuses: padGrid(bonuses),
});

const hasEnded = ({ ending }) => ending !== undefined;

/** Gives a model the inputs that `steer` chooses, until `isEnough` is true of its figures. It is left paused. */
export async function playWith(browser, model, steer, isEnough = hasEnded) {
  const isDone = () => isEnough(model.figures) || hasEnded(model.figures);
  model.steering.nextInput = () => steer(model.field.run);
  model.steering.tilt = 1;
  model.host.resume();
  while (!isDone()) browser.clock.advance(17);
  model.steering.tilt = 0;
  model.host.pause();
  await browser.settle();
}

export function likeTheBot() {
  const bot = createBot();
  return ({ state }) => bot(state.level ?? state);
}

/** Serves, and keeps away from the ball. */
export function toLose(run) {
  const { balls, rules } = sceneOf(run);
  return packInput(balls[0]?.x < centreOf(rules.arena).x ? 640 : 0, true);
}

const COLLECTIONS = [
  classicGames,
  setGames,
  highScores,
  goneIds,
  bestTimes,
  earnedMedals,
  doneDailies,
  gauntlets.gauntletGames,
  gauntlets.gauntletProgress,
  dailyResults,
];

export const backupOf = (browser) => makeBackup(browser.openTab().store, COLLECTIONS);
export const restore = (browser, backup) => importBackup(browser.openTab().store, COLLECTIONS, backup);
