/**
 * How the campaign and the gauntlet play for the model players, who have only the library's `view` and `step`. Needs
 * `npm run build:node`. Every game is seeded, so the figures are the same on any machine. `campaign`, `ranks`,
 * `upgrades` or `unlocks` runs one part; a number after it sets how many games. Tune with a word after that, for other seeds.
 */
import { featsLeft, unlockedBy } from "../dist/breakout/gauntlet/feats.js";
import { gauntlet } from "../dist/breakout/gauntlet/gauntlet.js";
import { afterGauntlet, NO_PROGRESS } from "../dist/breakout/gauntlet/progress.js";
import { TOP_RANK } from "../dist/breakout/gauntlet/ranks.js";
import { newGauntlet } from "../dist/breakout/gauntlet/setup.js";
import { UPGRADE_IDS } from "../dist/breakout/gauntlet/upgrades.js";
import { startGauntlet } from "../dist/breakout/index.js";
import { CAMPAIGN } from "../dist/breakout/levels/campaign/index.js";
import { levelGame, newLevel } from "../dist/breakout/sim/level-game.js";
import { afterLevel, startProgress } from "../dist/breakout/sim/progress.js";
import { playGauntlet, playLevel } from "../dist/breakout-library/games.js";
import { createRandom, nextFraction } from "../dist/core/random.js";
import { createPlayer, playOut, SKILLS } from "../test/support/breakout-players.ts";

const [part, games, seeds = "measure "] = process.argv.slice(2);

const times = (count, play) => Array.from({ length: Math.ceil(count) }, (_, seed) => play(seed));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const median = (values) => values.toSorted((first, second) => first - second)[values.length >> 1];
const percent = (share) => `${Math.round(share * 100)}%`;
const signed = (share) => `${share < 0 ? "" : "+"}${Math.round(share * 100)}`;

function drawFrom(seed) {
  const random = createRandom(seeds + seed);
  return () => nextFraction(random);
}

function report(figure, target, isMet) {
  console.log(`${figure}\n    target: ${target}: ${isMet ? "met" : "MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

function playCasually(index, seed, changes) {
  const setup = newLevel(CAMPAIGN[index], { difficulty: "normal", seed: `${seed}`, lives: "unlimited" });
  const player = createPlayer(SKILLS.casual, drawFrom(`${index}/${seed}`));
  const game = levelGame.create({ ...setup, ...changes });
  let lastTenthFrom: number | undefined;
  const watch = ({ bricks }) => {
    if (bricks.length <= game.bricksAtStart / 10) lastTenthFrom ??= game.playedTicks;
  };
  playOut(playLevel(game), player, { watch, mostSeconds: 900 });
  const { playedTicks } = game;
  return { game, seconds: playedTicks / 120, lastTenth: 1 - (lastTenthFrom ?? playedTicks) / playedTicks };
}

/** Spearman's correlation of the values with their places: 1 if each is above the one before. */
function riseOf(values) {
  const order = [...values.keys()].sort((first, second) => values[first] - values[second]);
  return 1 - (6 * mean(order.map((place, rank) => (place - rank) ** 2))) / (values.length ** 2 - 1);
}

function gameOversIn(seed) {
  let gameOvers = 0;
  for (let progress = startProgress(0, "normal"); progress.level < CAMPAIGN.length; ) {
    const { game } = playCasually(progress.level, `${seed}/${gameOvers}`, { lives: progress.lives });
    if (game.phase.outcome === "lost") gameOvers++;
    progress = afterLevel(progress, "normal", { ...game, outcome: game.phase.outcome });
  }
  return gameOvers;
}

function campaign(games = 41) {
  const levels = CAMPAIGN.map((level, index) => {
    const played = times(games, (seed) => playCasually(index, seed));
    const seconds = median(played.map((each) => each.seconds));
    const lastTenth = median(played.map((each) => each.lastTenth));
    const misses = mean(played.map(({ game }) => game.misses));
    console.log(
      `${index + 1} ${level.title}: ${Math.round(seconds)} s (par ${level.parSeconds}), last tenth ${percent(lastTenth)}, ${misses.toFixed(2)} misses`,
    );
    return { seconds, lastTenth, misses };
  });
  const lastTenth = median(levels.map((level) => level.lastTenth));
  const longest = Math.max(...levels.map((level) => level.seconds));
  const underRules1 = median(
    CAMPAIGN.map((_, index) =>
      median(times(games / 10, (seed) => playCasually(index, seed, { rules: 1 }).lastTenth)),
    ),
  );
  report(
    `The last tenth of the bricks: ${percent(lastTenth)} of the time; under rules 1, ${percent(underRules1)}`,
    "at most 15%",
    lastTenth <= 0.15,
  );
  report(`The longest level: ${Math.round(longest)} s`, "at most 180 s", longest <= 180);
  for (const name of ["seconds", "misses"]) {
    const fifths = [0, 6, 12, 18, 24].map((from) =>
      mean(levels.slice(from, from + 6).map((level) => level[name])),
    );
    const isRising = fifths.every((value, index) => index === 0 || value > fifths[index - 1]);
    report(
      `Mean ${name}, by six levels: ${fifths.map((value) => value.toFixed(2)).join(", ")}; rank correlation with the level's number ${riseOf(levels.map((level) => level[name])).toFixed(2)}`,
      "rising",
      isRising,
    );
  }
  const gameOvers = times(games / 5, gameOversIn);
  console.log(
    `Whole campaigns with a game over: ${gameOvers.filter(Boolean).length} of ${gameOvers.length}; ${mean(gameOvers).toFixed(1)} game overs on average`,
  );
}

/** Takes a doubled upgrade if there is one, and otherwise any. */
function playWell(game, skill, seed) {
  const draw = drawFrom(`player ${seed}`);
  const choose = ({ offer, doubled }) => {
    const best = doubled.length > 0 ? doubled : offer;
    return offer.indexOf(best[Math.floor(draw() * best.length)]);
  };
  return playOut(game, createPlayer(SKILLS[skill], draw), { choose });
}

function winRate(skill, rank, games) {
  const isWon = (seed) =>
    playWell(startGauntlet({ seed: seeds + seed, rank }), skill, seed).outcome === "won";
  return mean(times(games, isWon).map(Number));
}

function ranks(games = 150) {
  const [novice, casual] = [winRate("novice", 0, games), winRate("casual", 1, games)];
  report(`The novice wins ${percent(novice)} at rank 0`, "at least 35%", novice >= 0.35);
  report(`The casual player wins ${percent(casual)} at rank 1`, "20 to 40%", casual >= 0.2 && casual <= 0.4);
  const good = times(TOP_RANK + 1, (rank) => winRate("good", rank, games));
  const isFalling = good.every((share, rank) => rank === 0 || share < good[rank - 1]);
  report(
    `The good player wins, by rank: ${good.map(percent).join(", ")}`,
    "each below the one before, and 5 to 20% at the last",
    isFalling && good[TOP_RANK] >= 0.05 && good[TOP_RANK] <= 0.2,
  );
}

/** A casual player begins at rank 0, and goes up with each win. */
function unlocks(players = 11) {
  const runs = times(players, (player) => {
    let progress = NO_PROGRESS;
    while (featsLeft(progress).length > 0 && progress.played < 100) {
      const seed = `${seeds}${player}/${progress.played}`;
      const state = gauntlet.create(newGauntlet(seed, progress.ranksWon, unlockedBy(progress)));
      playWell(playGauntlet(state), "casual", seed);
      progress = afterGauntlet(progress, state);
    }
    return progress.played;
  });
  report(
    `Runs until everything is unlocked: ${median(runs)} (median), from ${Math.min(...runs)} to ${Math.max(...runs)}`,
    "25 to 40",
    median(runs) >= 25 && median(runs) <= 40,
  );
}

/**
 * The casual player chooses at random, and one time in six is given nothing instead. Each choice is judged by how
 * its gauntlet ended, against all choices made at the same level with as many lives.
 */
function upgrades(games = 4000) {
  const choices = [];
  for (let seed = 0; seed < games; seed++) {
    const made = [];
    const draw = drawFrom(`player ${seed}`);
    const state = gauntlet.create(newGauntlet(seeds + seed));
    const choose = ({ offer, level, lives, score }) => {
      const place = Math.floor(draw() * offer.length);
      const isNothing = draw() < 1 / 6;
      if (isNothing) state.phase.offer[place] = { id: offer[place], count: 0 };
      made.push({ id: isNothing ? "nothing" : offer[place], group: `${level}/${lives}`, score });
      return place;
    };
    const { outcome, score } = playOut(playGauntlet(state), createPlayer(SKILLS.casual, draw), { choose });
    for (const choice of made)
      choices.push({ ...choice, win: Number(outcome === "won"), gain: Math.log(score / choice.score) });
  }
  for (const group of new Set(choices.map((choice) => choice.group))) {
    const alike = choices.filter((choice) => choice.group === group);
    const [win, gain] = ["win", "gain"].map((name) => mean(alike.map((choice) => choice[name])));
    for (const choice of alike) Object.assign(choice, { win: choice.win - win, gain: choice.gain - gain });
  }
  const meanOf = (id, name) =>
    mean(choices.filter((choice) => choice.id === id).map((choice) => choice[name]));
  const effects = UPGRADE_IDS.map((id) => ({
    name: id,
    wins: meanOf(id, "win") - meanOf("nothing", "win"),
    score: Math.exp(meanOf(id, "gain") - meanOf("nothing", "gain")) - 1,
  })).sort((first, second) => second.wins - first.wins);
  const error = Math.sqrt(
    mean(choices.map(({ win }) => win * win)) / ((choices.length * 5) / 6 / effects.length),
  );
  console.log(
    `Against taking nothing, in points of the win rate (standard error ${(error * 100).toFixed(1)}) and in score:`,
  );
  for (const { name, wins, score } of effects)
    console.log(`    ${name}: wins ${signed(wins)}, score ${signed(score)}%`);
  const useless = effects.filter(({ wins, score }) => wins < 0.03 && score < 0.15).map(({ name }) => name);
  report(`Useless (under 3 points and 15%): ${useless.join(", ") || "none"}`, "none", useless.length === 0);
  const lead = effects[0].wins - effects[2].wins;
  report(
    `${effects[0].name} leads the third best by ${Math.round(lead * 100)} points`,
    "under 5, so none is always right",
    lead < 0.05,
  );
}

for (const [name, measure] of Object.entries({ campaign, ranks, upgrades, unlocks })) {
  if (part === undefined || part === name) measure(games && Number(games));
}
