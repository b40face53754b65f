import * as bot from "../breakout/bot/proof.ts";
import { gauntlet } from "../breakout/gauntlet/gauntlet.ts";
import { PLAIN_RANK, TOP_RANK } from "../breakout/gauntlet/ranks.ts";
import { newGauntlet } from "../breakout/gauntlet/setup.ts";
import { CAMPAIGN } from "../breakout/levels/campaign/index.ts";
import * as levels from "../breakout/levels/level.ts";
import * as files from "../breakout/levels/level-set.ts";
import { type Difficulty, RULES } from "../breakout/rules/rules.ts";
import { levelGame, newLevel } from "../breakout/sim/level-game.ts";
import { insist, insistOnOptions } from "../core/insist.ts";
import { LONGEST_SEED } from "../core/schemas.ts";
import { playGauntlet, playLevel } from "./games.ts";
import type { Game, GauntletGame } from "./types.ts";

// The public functions. Inside the package types are trusted; here, callers may have no compiler.

/** Reads a file of LBreakout2 or LBreakoutHD. A broken level becomes a warning; no level at all is an error. */
export function parseLevelSet(file: string | Uint8Array): files.LevelSet {
  const isFile = typeof file === "string" || ArrayBuffer.isView(file);
  insist(isFile, "The file must be text or a Uint8Array", file);
  return files.parseLevelSet(file);
}

/** Writes a file that LBreakout2 and LBreakoutHD open too. */
export function formatLevelSet(set: {
  readonly version?: string;
  readonly levels: readonly levels.Level[];
}): string {
  insist(Array.isArray(set?.levels), "The set must be { levels }", set);
  insist(isLabel(set.version), 'The version must be text such as "1.00"', set.version);
  for (const level of set.levels) checkLevel(level);
  return files.formatLevelSet(set);
}

/** How many cells hold a brick, and how many of those bricks must go. */
export function countBricks(level: levels.Level): { bricks: number; clearable: number } {
  checkLevel(level);
  return levels.countBricks(level);
}

/** Has the bot play `level` on Normal, with unlimited lives, for up to 30 minutes of game time. */
export function prove(level: levels.Level): bot.Verdict {
  checkLevel(level);
  return bot.prove(level);
}

export interface CampaignLevel extends levels.Level {
  /** Multiplies the speed of the ball. */
  readonly pace: number;
}

/** The 30 levels, easiest first. */
export const campaign: readonly CampaignLevel[] = CAMPAIGN.map(
  ({ title, author, bricks, bonuses, pace }) => ({
    title,
    author,
    bricks,
    bonuses,
    pace,
  }),
);

export interface GameOptions {
  /** The same seed and steps give the same game. */
  readonly seed?: string;
  readonly difficulty?: "easy" | "normal" | "hard";
  /** By default, those of the difficulty. */
  readonly lives?: number | "unlimited";
}

/** A game of `level` for a program to play, with the ball waiting on the paddle. */
export function startLevel(level: levels.Level, options: GameOptions = {}): Game {
  checkLevel(level);
  insist(isRecord(options), "The options must be { seed, difficulty, lives }", options);
  const { seed = "", difficulty = "normal" } = insistOnOptions(options, ["seed", "difficulty", "lives"]);
  insist(typeof seed === "string", "The seed must be text", seed);
  insist(isDifficulty(difficulty), 'The difficulty must be "easy", "normal" or "hard"', difficulty);
  const { lives = RULES.difficulties[difficulty].lives } = options;
  const areLives = lives === "unlimited" || (Number.isInteger(lives) && lives >= 1);
  insist(areLives, 'The lives must be a whole number from 1, or "unlimited"', `${lives}`);
  return playLevel(levelGame.create(newLevel(levels.wholeLevel(level), { seed, difficulty, lives })));
}

export interface GauntletOptions {
  /** The same seed, rank and steps give the same game. */
  readonly seed?: string;
  /** From 0 to 10. By default, 1. */
  readonly rank?: number;
}

/** A gauntlet for a program to play, with every upgrade unlocked. */
export function startGauntlet(options: GauntletOptions = {}): GauntletGame {
  const { seed = "", rank = PLAIN_RANK } = insistOnOptions(options, ["seed", "rank"]);
  const isSeed = typeof seed === "string" && seed.length <= LONGEST_SEED;
  insist(isSeed, `The seed must be text of up to ${LONGEST_SEED} characters`, seed);
  const isRank = Number.isInteger(rank) && rank >= 0 && rank <= TOP_RANK;
  insist(
    isRank,
    `The rank must be a whole number from 0 to ${TOP_RANK}`,
    typeof rank === "number" ? `${rank}` : rank,
  );
  return playGauntlet(gauntlet.create(newGauntlet(seed, rank)));
}

const isRecord = (value: unknown): boolean => typeof value === "object" && value !== null;
const isDifficulty = (name: Difficulty): boolean => Object.hasOwn(RULES.difficulties, name);
const isLabel = (label: unknown): boolean => label === undefined || typeof label === "string";

function checkLevel(level: levels.Level & { readonly pace?: number }): void {
  insist(level?.bricks !== undefined, "A level must be { title, author, bricks, bonuses }", level);
  const { pace = 1 } = level;
  insist(
    pace >= levels.PACE.least && pace <= levels.PACE.most,
    `A level's pace must be from ${levels.PACE.least} to ${levels.PACE.most}`,
    `${pace}`,
  );
  for (const name of ["title", "author"] as const) {
    insist(isLabel(level[name]), `A level's ${name} must be text`, level[name]);
  }
  for (const name of ["bricks", "bonuses"] as const) {
    insist(Array.isArray(level[name]), `A level's ${name} must be an array of rows`, level[name]);
    for (const row of level[name]) insist(typeof row === "string", `A row of ${name} must be text`, row);
  }
}
