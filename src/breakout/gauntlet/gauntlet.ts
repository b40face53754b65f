import type { TickInput } from "../../core/input-log.ts";
import type { Simulation } from "../../core/simulation.ts";
import type { BrickFamily } from "../rules/bricks.ts";
import { TICKS_PER_SECOND } from "../rules/rules.ts";
import { choiceOf } from "../sim/input.ts";
import { copyLevel, levelGame } from "../sim/level-game.ts";
import { type Medal, medalsOf } from "../sim/medals.ts";
import type { LevelEvent, LevelGame } from "../sim/state.ts";
import { collapse, finaleOf, flee, growHearts, isHeart } from "./finale.ts";
import { drawOffer } from "./offer.ts";
import type { GauntletRules } from "./rules.ts";
import { type GauntletSetup, rankOf, rulesOf } from "./setup.ts";
import type { Finale } from "./shapes.ts";
import { drawLevel, rulesWith, stageAt } from "./stages.ts";
import { type PairId, pairMadeBy, perksOf, type Stack } from "./upgrades.ts";

export type GauntletOutcome = "won" | "lost";

type Phase =
  | { kind: "serving" }
  | { kind: "playing" }
  /** The medals of the level just cleared say why some of the offer is doubled. */
  | { kind: "choosing"; offer: readonly Stack[]; medals: readonly Medal[] }
  | { kind: "over"; outcome: GauntletOutcome };

export interface Gauntlet {
  readonly setup: GauntletSetup;
  readonly rules: GauntletRules;
  readonly finale: Finale;
  phase: Phase;
  /** Counted from 0, of `rules.stages`. */
  stage: number;
  /** The level in play, or the one just ended. It holds the lives. */
  level: LevelGame;
  /** In the order in which they were first chosen. */
  build: readonly Stack[];
  /** The medals of each level that has been cleared. */
  readonly medals: (readonly Medal[])[];
  /** The finale's that are left, those still to grow included; 0 in other levels. */
  hearts: number;
  /** How many of `rules.lifeScores` have been passed. */
  livesWon: number;
  /** These count all levels so far, the one in play included. */
  score: number;
  playedTicks: number;
  /** How often each kind of event has happened, and each family of bricks has been broken. */
  readonly tally: Partial<Record<LevelEvent["kind"] | BrickFamily, number>>;
  bestCombo: number;
  mostBalls: number;
}

/** A level's own "over" is left out: it becomes "cleared", or the gauntlet's "over". */
export type GauntletEvent =
  | Exclude<LevelEvent, { kind: "over" }>
  | { kind: "cleared" | "life" }
  /** The finale's last heart has broken. */
  | { kind: "collapse"; cell: number }
  | { kind: "chosen"; upgrade: Stack; pair?: PairId }
  | { kind: "over"; outcome: GauntletOutcome };

/** Seven levels on one stock of lives, with an upgrade to choose after each but the last. */
export const gauntlet = {
  ticksPerSecond: TICKS_PER_SECOND,
  create(setup, rules = rulesOf(setup.rules)): Gauntlet {
    const level = startLevel({ setup, rules, stage: 0, build: [] }, rules.level.difficulties.normal.lives);
    const counts = {
      hearts: 0,
      livesWon: 0,
      score: 0,
      playedTicks: 0,
      tally: {},
      bestCombo: 0,
      mostBalls: 1,
    };
    const finale = finaleOf(rules, setup.seed);
    return {
      setup,
      rules,
      finale,
      phase: { kind: "serving" },
      stage: 0,
      level,
      build: [],
      medals: [],
      ...counts,
    };
  },
  step(game, input): GauntletEvent[] {
    if (game.phase.kind === "over") return [];
    return game.phase.kind === "choosing"
      ? choose(game, game.phase.offer[choiceOf(input)])
      : play(game, input);
  },
  isOver: (game) => game.phase.kind === "over",
} satisfies Simulation<GauntletSetup, Gauntlet, GauntletEvent>;

/** A game that goes its own way from here. */
export function copyGauntlet(game: Gauntlet): Gauntlet {
  return { ...game, level: copyLevel(game.level), medals: [...game.medals], tally: { ...game.tally } };
}

function startLevel(
  { setup, rules, stage: index, build }: Pick<Gauntlet, "setup" | "rules" | "stage" | "build">,
  lives: number,
): LevelGame {
  const stage = stageAt(rules, index);
  const perks = perksOf(rules, build, rules.ranks[rankOf(setup)]);
  const { level, belts } = drawLevel(rules, setup.seed, index, perks);
  const pace = stage.pace + perks.speed;
  const seed = `${setup.seed}/play/${index}`;
  return levelGame.create(
    { rules: rules.level.version, level, difficulty: "normal", seed, lives, pace, belts },
    rulesWith(rules, stage, perks),
    perks,
  );
}

function play(game: Gauntlet, input: TickInput): GauntletEvent[] {
  const { level } = game;
  const { score, playedTicks } = level;
  const happened = levelGame.step(level, input);
  const events: GauntletEvent[] = [];
  if (game.hearts > 0 && level.phase.kind === "playing") tendFinale(game, happened, events);
  for (const event of happened) {
    if (event.kind !== "over") events.push(event);
    count(game, event.kind);
    if (event.kind !== "break") continue;
    count(game, level.rules.bricks[event.code].family);
    game.bestCombo = Math.max(game.bestCombo, event.combo);
  }
  game.score += level.score - score;
  game.playedTicks += level.playedTicks - playedTicks;
  game.mostBalls = Math.max(game.mostBalls, level.balls.length);
  if (level.lives > 0 && game.score >= (nextLifeScore(game) ?? Infinity)) {
    game.livesWon++;
    level.lives = Math.min(level.lives + 1, level.difficulty.mostLives);
    events.push({ kind: "life" });
  }
  if (level.phase.kind === "over") endLevel(game, events);
  else game.phase = level.phase;
  return events;
}

function count({ tally }: Gauntlet, name: keyof Gauntlet["tally"]): void {
  tally[name] = (tally[name] ?? 0) + 1;
}

/** Undefined once there is none left to win. */
export const nextLifeScore = ({ rules, livesWon, level }: Gauntlet): number | undefined =>
  livesWon < rules.lifeScores.length + level.perks.lifeScores ? rules.lifeScores[livesWon] : undefined;

function tendFinale(game: Gauntlet, happened: LevelEvent[], events: GauntletEvent[]): void {
  const { level } = game;
  if (happened.length === 0) return;
  for (const event of game.finale.flees ? happened : []) {
    if (event.kind === "damage" && isHeart(level, level.bricks[event.cell] ?? "."))
      flee(game, event.cell, happened);
  }
  const broken = happened.flatMap((event) =>
    event.kind === "break" && isHeart(level, event.code) ? event.cell : [],
  );
  const last = broken.at(-1);
  if (last === undefined) return;
  game.hearts -= broken.length;
  if (game.hearts > 0) {
    growHearts(game, happened);
    return;
  }
  collapse(game, last);
  events.push({ kind: "collapse", cell: last });
}

function endLevel(game: Gauntlet, events: GauntletEvent[]): void {
  const medals = medalsOf(game.level, stageAt(game.rules, game.stage).parSeconds);
  const isCleared = medals.length > 0;
  if (isCleared) {
    game.medals.push(medals);
    game.hearts = 0;
  }
  if (isCleared && game.stage + 1 < game.rules.stages.length) {
    game.phase = { kind: "choosing", offer: drawOffer(game, medals), medals };
    events.push({ kind: "cleared" });
  } else {
    game.phase = { kind: "over", outcome: isCleared ? "won" : "lost" };
    events.push(game.phase);
  }
}

function choose(game: Gauntlet, upgrade: Stack | undefined): GauntletEvent[] {
  if (!upgrade) return [];
  const { build, level, rules } = game;
  game.build = build.some(({ id }) => id === upgrade.id)
    ? build.map(({ id, count }) => ({ id, count: id === upgrade.id ? count + upgrade.count : count }))
    : [...build, upgrade];
  game.stage++;
  game.level = startLevel(
    game,
    Math.min(level.lives + perksOf(rules, [upgrade]).lives, level.difficulty.mostLives),
  );
  game.hearts = game.stage === rules.stages.length - 1 ? game.finale.hearts : 0;
  game.phase = { kind: "serving" };
  const pair = pairMadeBy(rules, build, upgrade.id);
  return [{ kind: "chosen", upgrade, ...(pair && { pair }) }];
}
