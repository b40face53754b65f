import { type Run, startRun } from "../../core/simulation.ts";
import type { Level } from "../levels/level.ts";
import { TICKS_PER_SECOND, ticksIn } from "../rules/rules.ts";
import { levelGame, newLevel } from "../sim/level-game.ts";
import { isWalledOff } from "../sim/sparks.ts";
import type { LevelEvent, LevelGame, LevelSetup } from "../sim/state.ts";
import { createBot } from "./bot.ts";

const MOST_TICKS = ticksIn(30 * 60);
/** It gives up after this long without breaking a brick. */
const MOST_FRUITLESS_TICKS = ticksIn(5 * 60);
const SURVEY_EVERY_TICKS = ticksIn(5);

export const REASONS = {
  walled: "walls kept the ball from the bricks that were left",
  healing: "the bricks that were left healed faster than the bot could break them",
  stuck: "the bot found no way to the bricks that were left",
  time: "its 30 minutes ran out",
} as const;

export interface Verdict {
  /** False shows only that the bot did not manage it: a person may. */
  readonly cleared: boolean;
  /** Of game time. */
  readonly seconds: number;
  readonly bricksLeft: number;
  /** Why the level was not cleared, as the end of a sentence. */
  readonly reason?: string;
}

/** The bot's try at a level, which a host can take in slices. */
interface Proof {
  /** An ordinary run: it can be recorded, watched and verified. */
  readonly run: Run<LevelSetup, LevelGame, LevelEvent>;
  /** Plays up to `ticks` more ticks. Gives the verdict once there is one. */
  advance(ticks: number): Verdict | undefined;
  /** Plays to the verdict. */
  finish(): Verdict;
}

export function startProof(level: Level): Proof {
  const run = startRun(
    levelGame,
    newLevel(level, {
      difficulty: "normal",
      seed: "proof",
      lives: "unlimited",
    }),
  );
  const game = run.state;
  const bot = createBot();
  let tick = 0;
  const lastTickOf = { break: 0, heal: 0 };

  function reasonToStop(): string | undefined {
    if (tick % SURVEY_EVERY_TICKS === 0 && isWalledOff(game)) return REASONS.walled;
    if (tick - lastTickOf.break >= MOST_FRUITLESS_TICKS) {
      // Bricks that are still healing this late have been hit since the last one broke.
      return tick - lastTickOf.heal < MOST_FRUITLESS_TICKS / 2 ? REASONS.healing : REASONS.stuck;
    }
    return tick >= MOST_TICKS ? REASONS.time : undefined;
  }

  function advance(ticks: number): Verdict | undefined {
    for (const end = tick + ticks; ; tick++) {
      const cleared = game.bricksLeft === 0;
      const reason = cleared ? undefined : reasonToStop();
      if (cleared || reason) {
        const seconds = Math.round(game.playedTicks / TICKS_PER_SECOND);
        return { cleared, seconds, bricksLeft: game.bricksLeft, ...(reason && { reason }) };
      }
      if (tick >= end) return undefined;
      for (const { kind } of run.step(bot(game))) {
        if (kind === "break" || kind === "heal") lastTickOf[kind] = tick;
      }
    }
  }

  function finish(): Verdict {
    for (;;) {
      const verdict = advance(MOST_TICKS);
      if (verdict) return verdict;
    }
  }

  return { run, advance, finish };
}

/** Has the bot play `level` on Normal, with unlimited lives, for up to 30 minutes of game time. */
export function prove(level: Level): Verdict {
  return startProof(level).finish();
}
