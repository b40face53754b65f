/**
 * Breakout's simulation, bot and reader against their targets. Needs `npm run build:node` and Debian's
 * lbreakouthd-data. It takes every tenth community level and a tenth as many random trials; with --full, all of them.
 */
import { isDeepStrictEqual } from "node:util";
import { startProof } from "../dist/breakout/bot/proof.js";
import { gauntlet } from "../dist/breakout/gauntlet/gauntlet.js";
import { TOP_RANK } from "../dist/breakout/gauntlet/ranks.js";
import { newGauntlet } from "../dist/breakout/gauntlet/setup.js";
import { countBricks, formatLevelSet, parseLevelSet } from "../dist/breakout/index.js";
import { CAMPAIGN } from "../dist/breakout/levels/campaign/index.js";
import { upwards } from "../dist/breakout/sim/flight.js";
import { levelGame } from "../dist/breakout/sim/level-game.js";
import { addBall } from "../dist/breakout/sim/paddle.js";
import { inputsOf } from "../dist/core/input-log.js";
import { createPacer } from "../dist/core/pacer.js";
import { createRandom, nextFraction } from "../dist/core/random.js";
import { refereed } from "../test/support/breakout-referee.ts";
import {
  debianSets,
  playAtFrameRate,
  playGauntletRoughly,
  playRoughly,
  randomLevel,
} from "../test/support/breakout-trials.ts";

const isFull = process.argv.includes("--full");
const { ticksPerSecond } = levelGame;
const number = (value, decimals = 0) => value.toLocaleString("en-US", { maximumFractionDigits: decimals });
const median = (values) => values.toSorted((first, second) => first - second)[values.length >> 1];

function report(figure, target, isMet) {
  console.log(`${figure}\n    target: ${target}: ${isMet ? "met" : "MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

/** The median processor time of `work`, in microseconds. */
function time(work) {
  return median(
    Array.from({ length: 7 }, () => {
      const before = process.cpuUsage();
      work();
      const { user, system } = process.cpuUsage(before);
      return user + system;
    }),
  );
}

function playByBot(level) {
  const proof = startProof(level);
  return { verdict: proof.finish(), run: proof.run };
}

function measureSpeed(runs) {
  const speeds = runs.map(({ setup, inputs }) => {
    const ticks = [...inputsOf(inputs)];
    const microseconds = time(() => {
      const game = levelGame.create(setup);
      for (const input of ticks) levelGame.step(game, input);
    });
    return ((ticks.length / ticksPerSecond) * 1e6) / microseconds;
  });
  const slowest = Math.min(...speeds);
  report(
    `Replaying a campaign level: ${number(median(speeds))} times real time (median), ${number(slowest)} (slowest)`,
    "at least 1,000 on a usual level",
    median(speeds) >= 1000,
  );
}

/** The balls fly below one row of steel, the same way however many rows of bricks stand behind it. */
function costOfTick(rows, balls) {
  const ticks = Math.round(200_000 / balls);
  const bricks = Array.from({ length: 17 }, (_, row) => (row < rows ? "dcxz*!vdcxz*!v" : ""));
  const level = { title: "", author: "", bricks: [...bricks, "E".repeat(14)], bonuses: [] };
  const microseconds = time(() => {
    const game = levelGame.create({ rules: 1, level, difficulty: "normal", seed: "", lives: 1 });
    game.paddle.width = 560;
    while (game.balls.length < balls) addBall(game);
    for (const ball of game.balls)
      Object.assign(ball, { heldAt: null, heading: upwards(0.1 + ball.id / 40) });
    for (let tick = 0; tick < ticks; tick++) levelGame.step(game, 1024);
    if (game.balls.length !== balls || game.playedTicks !== ticks) throw new Error("A ball was lost.");
  });
  return microseconds / ticks;
}

function measureCost() {
  costOfTick(1, 1);
  const [few, many, crowd] = [costOfTick(1, 1), costOfTick(17, 1), costOfTick(17, 20)];
  report(
    `A tick: ${number(few, 2)} µs with 28 bricks, ${number(many, 2)} µs with 252, ${number(crowd, 2)} µs with 252 and 20 balls`,
    "it follows the balls, not the bricks",
    many < few * 1.5,
  );
}

function compareFrameRates(runs) {
  const alike = runs.filter((run) => {
    const [first, ...others] = [30, 60, 144, 240].map((rate) =>
      playAtFrameRate(levelGame, createPacer, run, rate, 12),
    );
    return others.every((state) => isDeepStrictEqual(state, first));
  });
  report(
    `The same state after 12 s at 30, 60, 144 and 240 frames a second: ${alike.length} of ${runs.length} levels`,
    "all",
    alike.length === runs.length,
  );
}

function measureReading() {
  const sets = [1, 10].map((copies) =>
    new TextEncoder().encode(formatLevelSet({ levels: new Array(9 * copies).fill(CAMPAIGN).flat() })),
  );
  const [usual, large] = sets.map((bytes) => time(() => parseLevelSet(bytes)) / 1000);
  report(
    `Reading 270 levels: ${number(usual, 1)} ms; 2,700 levels: ${number(large, 1)} ms`,
    "linear",
    large < usual * 20,
  );
}

function playCommunity(levels) {
  const failures = [];
  const seconds = [];
  const runs = levels.map(({ name, level }) => {
    const { verdict, run } = playByBot(level);
    if (verdict.cleared) seconds.push(verdict.seconds);
    else failures.push({ name, reason: verdict.reason });
    return { setup: run.setup, inputs: run.inputs };
  });
  const share = seconds.length / levels.length;
  report(
    `Community levels cleared by the bot, which never skips: ${number(seconds.length)} of ${number(levels.length)} (${number(share * 100, 1)}%), in a median of ${median(seconds)} s`,
    "at least 80%",
    share >= 0.8,
  );
  for (const reason of new Set(failures.map((failure) => failure.reason))) {
    const names = failures.filter((failure) => failure.reason === reason).map(({ name }) => name);
    console.log(`    ${names.length}: ${reason} (such as ${names.slice(0, 3).join(", ")})`);
  }
  return runs;
}

/** Each trial returns the ticks that it played, or throws at a fault. */
function referee(what, trials) {
  let ticks = 0;
  let faults = 0;
  for (const trial of trials) {
    try {
      ticks += trial();
    } catch (error) {
      faults++;
      console.log(`    ${error.message}`);
    }
  }
  report(
    `Faults in ${number(trials.length)} ${what} (${number(ticks)} ticks): ${faults}`,
    "none",
    faults === 0,
  );
}

function replayUnderReferee({ setup, inputs }) {
  const game = levelGame.create(setup);
  const step = refereed(game, (input) => levelGame.step(game, input));
  for (const input of inputsOf(inputs)) step(input);
  return game.playedTicks;
}

const campaign = CAMPAIGN.map(playByBot);
const clearedCount = campaign.filter(({ verdict }) => verdict.cleared).length;
report(`Campaign levels cleared by the bot: ${clearedCount} of 30`, "all", clearedCount === 30);
measureSpeed(campaign.map(({ run }) => run));
measureCost();
compareFrameRates(campaign.map(({ run }) => run));
measureReading();

const community = debianSets()
  .flatMap(({ name, bytes }) =>
    parseLevelSet(bytes).levels.map((level, index) => ({ name: `${name} ${index + 1}`, level })),
  )
  .filter(({ level }, index) => (isFull || index % 10 === 0) && countBricks(level).clearable > 0);
const communityRuns = playCommunity(community);

// The referee's hooks slow the simulation down for good, so nothing is timed after this.
referee(
  "runs of the bot on community levels",
  communityRuns.map((run) => () => replayUnderReferee(run)),
);
const random = createRandom("fields");
const draw = () => nextFraction(random);
referee(
  "random fields at 1 to 8 times top speed",
  Array.from(
    { length: isFull ? 2000 : 200 },
    (_, field) => () =>
      playRoughly(levelGame, randomLevel(draw), { draw, ticks: 3600, speedFactor: 1 + (field % 8) }),
  ),
);
referee(
  "random gauntlets, each played to the end of its finale",
  Array.from(
    { length: isFull ? 2000 : 200 },
    (_, seed) => () =>
      playGauntletRoughly(gauntlet, newGauntlet(`rough ${seed}`, seed % (TOP_RANK + 1)), draw),
  ),
);
