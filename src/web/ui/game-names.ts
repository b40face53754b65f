import { msg } from "../../core/words.ts";

/** For where there is little room. */
export const SHORT_NAMES = { puzzle: msg("Puzzle"), breakout: msg("Breakout"), runner: msg("Runner") };
