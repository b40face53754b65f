/** Model players of assisted play. Each gets only what its kind of player gets, and works the page's own steering. */
import { beatMsOf, createBeat, FAR } from "../../src/breakout/assist/cues.ts";
import { Sweep } from "../../src/breakout/assist/sweep.ts";
import { unlockedBy } from "../../src/breakout/gauntlet/feats.ts";
import { gauntlet } from "../../src/breakout/gauntlet/gauntlet.ts";
import { NO_PROGRESS } from "../../src/breakout/gauntlet/progress.ts";
import { newGauntlet } from "../../src/breakout/gauntlet/setup.ts";
import { CAMPAIGN } from "../../src/breakout/levels/campaign/index.ts";
import { RULES, TICKS_PER_SECOND, ticksIn } from "../../src/breakout/rules/rules.ts";
import { packChoice, packInput } from "../../src/breakout/sim/input.ts";
import { levelGame, newLevel } from "../../src/breakout/sim/level-game.ts";
import { WIDEST_PAN } from "../../src/core/cue.ts";
import { createRandom, nextBelow, nextFraction } from "../../src/core/random.ts";
import { cuesOf, pitchOf } from "../../src/runner/sim/cues.ts";
import { runner } from "../../src/runner/sim/game.ts";
import { COAST, otherLane, SWAP } from "../../src/runner/sim/rules.ts";
import { newSetup } from "../../src/runner/sim/setup.ts";
import { Steering } from "../../src/web/breakout/play/steering.ts";

const LATE_MS = 300;
const TIMING_ERROR_MS = 150;
/** The standard deviation of how long a key is held, as a share of what was meant. */
const HOLD_ERROR = 0.2;
/** A level that takes longer counts as lost. */
const MOST_LEVEL_TICKS = ticksIn(10 * 60);
/** Both kinds of player press to serve this often, whether or not a ball waits. */
const SERVE_TICKS = 90;

const normalOf = (random) =>
  Math.sqrt(-2 * Math.log(1 - nextFraction(random))) * Math.cos(2 * Math.PI * nextFraction(random));

/** Gives each cue late, with its pan and its pitch rounded to nine steps. */
function createEars() {
  const onTheWay = [];
  return (cues, nowMs) => {
    for (const cue of cues) {
      const [pan, pitch] = [Math.round(cue.pan * 4) / 4, Math.round(cue.pitch * 8) / 8];
      onTheWay.push({ kind: cue.kind, pan, pitch, atMs: nowMs });
    }
    return onTheWay.splice(0, onTheWay.filter(({ atMs }) => atMs + LATE_MS <= nowMs).length);
  };
}

/** It holds an arrow key for as long as the distance sounds, and then waits to hear what that did. */
function createListener(random, speed, distanceOf) {
  const [beat, hear, steering] = [createBeat(), createEars(), new Steering()];
  const tickMs = 1000 / TICKS_PER_SECOND / speed;
  let [tick, heldUntil, side] = [0, 0, "left"];
  return (game) => {
    for (const cue of hear(beat(game, tickMs), ++tick * tickMs)) {
      if (!["left", "right"].includes(cue.kind) || cue.atMs < heldUntil * tickMs) continue;
      // A key takes the paddle about 6.5 units a tick, after a slow start.
      heldUntil = tick + (4 + distanceOf(cue) / 6.5) * (1 + HOLD_ERROR * normalOf(random));
      side = cue.kind;
    }
    steering.letGo();
    steering.held[side] = tick < heldUntil;
    if (tick % SERVE_TICKS === 0) steering.ask("fire");
    return steering.nextInput(game.paddle.x);
  };
}

/** It sees the paddle, its arrow and the mark where the ball will land, and presses when the arrow points away. */
function createSwitcher(random, speed, presses = true) {
  const sweep = new Sweep();
  const tickMs = 1000 / TICKS_PER_SECOND / speed;
  let [tick, pressAt] = [0, Infinity];
  return (game) => {
    const { paddle, balls } = game;
    const isAway = sweep.landing && sweep.way * (sweep.landing.x - paddle.x) < -paddle.width / 2;
    // A press that has been decided on comes, even if the mark has moved since.
    if (presses && isAway && pressAt === Infinity)
      pressAt = tick + Math.max(0, LATE_MS + TIMING_ERROR_MS * normalOf(random)) / tickMs;
    const isPressed = ++tick >= pressAt;
    if (isPressed) {
      sweep.turn();
      pressAt = Infinity;
    }
    const serves = tick % SERVE_TICKS === 0 && balls.every(({ heldAt }) => heldAt !== null);
    return packInput(sweep.nextX(game), isPressed || serves);
  };
}

export const PLAYERS = {
  listener: (random, speed) => createListener(random, speed, ({ pan }) => FAR * (pan / WIDEST_PAN) ** 2),
  /** It has no pan, and tells only quick pips from slow ones. */
  "one ear": (random, speed) => createListener(random, speed, (cue) => (beatMsOf(cue) < 200 ? 70 : 200)),
  switch: (random, speed) => createSwitcher(random, speed),
  /** It only serves: what the help in stopping achieves alone. */
  "idle switch": (random, speed) => createSwitcher(random, speed, false),
};

/** How many of the campaign's first `count` levels it clears on Easy, on one stock of lives and with no skip. */
export function playCampaign(name, seed, speed, count) {
  const player = PLAYERS[name](createRandom(`hand/${seed}`), speed);
  let { lives } = RULES.difficulties.easy;
  for (const [index, level] of CAMPAIGN.slice(0, count).entries()) {
    const game = levelGame.create(newLevel(level, { difficulty: "easy", seed: `${seed}/${index}`, lives }));
    while (!levelGame.isOver(game) && game.playedTicks < MOST_LEVEL_TICKS) levelGame.step(game, player(game));
    if (game.phase.outcome !== "cleared") return index;
    lives = game.lives;
  }
  return count;
}

/** Whether it wins at rank 0 with a newcomer's upgrades, chosen at random. */
export function winsGauntlet(name, seed, speed) {
  const random = createRandom(`hand/${seed}`);
  const player = PLAYERS[name](random, speed);
  const game = gauntlet.create(newGauntlet(seed, 0, unlockedBy(NO_PROGRESS)));
  while (!gauntlet.isOver(game) && game.level.playedTicks < MOST_LEVEL_TICKS) {
    const { offer } = game.phase;
    gauntlet.step(game, offer ? packChoice(nextBelow(random, offer.length)) : player(game.level));
  }
  return game.phase.outcome === "won";
}

/** The Arcade stages that a listener passes, up to `most`. It swaps away from an obstacle unless it is beside one. */
export function listenToRunner(seed, speed, most) {
  const game = runner.create(newSetup("arcade", seed));
  const hear = createEars();
  let lane = 0;
  for (let tick = 0; !game.crashed && game.stage <= most; tick++) {
    const cues = hear(cuesOf(game), (tick * 1000) / runner.ticksPerSecond / speed);
    const swaps =
      cues.some(({ kind, pitch }) => ["danger", "obstacle"].includes(kind) && pitch === pitchOf(lane)) &&
      !cues.some(({ kind }) => kind === "beside");
    if (swaps) lane = otherLane(lane);
    runner.step(game, swaps ? SWAP : COAST);
  }
  return game.stage - 1;
}
