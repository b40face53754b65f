import * as v from "valibot";
import { fingerprint, fingerprintOf, type Level } from "../../../breakout/levels/level.ts";
import { scoreKeyOf } from "../../../breakout/levels/score-key.ts";
import { type Difficulty, ticksIn } from "../../../breakout/rules/rules.ts";
import { isFiring } from "../../../breakout/sim/input.ts";
import { ClassicSetupSchema, LevelSetupSchema, ProgressSchema } from "../../../breakout/sim/schemas.ts";
import { countTicks, formatInputs, type InputLog, parseInputs } from "../../../core/input-log.ts";
import { InputLogSchema } from "../../../core/schemas.ts";
import { defineSavedGames } from "../../platform/saved-games/saved-games.ts";
import { CLASSIC, LEVEL_SCORES } from "./records.stored.ts";

export const scoreId = (level: Level, difficulty: Difficulty): string =>
  `${LEVEL_SCORES}${difficulty}/${scoreKeyOf(level)}`;

/** A level from a link is a set of its own, so that one never takes another's place. */
export const sharedSetId = (level: Level): string => `shared-${fingerprintOf(level)}`;

const MOST_TICKS = ticksIn(24 * 60 * 60);

export const readInputs = (text: string): InputLog => parseInputs(text, MOST_TICKS);

/** Writes a growing log as `formatInputs` does, but each part only once: a long game is saved every second. */
export class InputWriter {
  #log: InputLog = [];
  #text = "";
  #runsWritten = 0;

  format(log: InputLog): string {
    if (log !== this.#log) [this.#log, this.#text, this.#runsWritten] = [log, "", 0];
    // Each word is a change from the run before, and the last run may still grow.
    const overlap = Math.min(1, this.#runsWritten);
    const words = formatInputs(log.slice(this.#runsWritten - overlap))
      .split(" ")
      .slice(overlap);
    const last = words.pop() ?? "";
    this.#text += words.map((word) => `${word} `).join("");
    this.#runsWritten += words.length;
    return this.#text + last;
  }
}

/** Inputs are stored as text, as in a recording: a database copies that much faster than a list of pairs. */
export const Inputs = v.pipe(
  v.string(),
  v.check((text) => Array.isArray(readInputs(text))),
);

/** Too short a start to be worth going back to. */
export const isBarelyBegun = (inputs: string): boolean => countTicks(readInputs(inputs)) < ticksIn(5);

export const classicGames = defineSavedGames({
  name: "breakout-game",
  schema: v.object({ setup: ClassicSetupSchema, inputs: Inputs }),
  progress: ({ inputs }) => countTicks(readInputs(inputs)),
  isSlight: ({ inputs }) => isBarelyBegun(inputs),
  fromVersion1(value) {
    const { setup, inputs } = v.parse(v.object({ setup: v.unknown(), inputs: InputLogSchema }), value);
    // Classic has no seed. What is done before the serve is all that tells one game from another.
    const serve = inputs.findIndex(([input]) => isFiring(input));
    const id = fingerprint(JSON.stringify([setup, inputs.slice(0, serve), inputs[serve]?.[0]]));
    return { id, slot: CLASSIC, game: { setup, inputs: formatInputs(inputs) } };
  },
});

const SetGame = v.object({
  progress: ProgressSchema,
  /** The level that is under way, if one is. */
  run: v.optional(v.object({ setup: LevelSetupSchema, inputs: Inputs })),
});

export type SetGame = v.InferOutput<typeof SetGame>;

const SetGame1 = v.object({
  journey: ProgressSchema,
  play: v.optional(v.object({ setup: LevelSetupSchema, inputs: InputLogSchema })),
});

/** A game of a set goes from level to level, until the last level or the last life. Its slot is "play/campaign/normal". */
export const setGames = defineSavedGames({
  name: "breakout-journey",
  schema: SetGame,
  progress: ({ progress, run }) =>
    progress.level + countTicks(readInputs(run?.inputs ?? "")) / (MOST_TICKS + 1),
  isSlight: ({ progress, run }) => progress.banked === 0 && isBarelyBegun(run?.inputs ?? ""),
  fromVersion1(value, key) {
    const { journey, play } = v.parse(SetGame1, value);
    return {
      id: `${key}/${journey.level}/${play?.setup.seed ?? journey.banked}`,
      slot: play ? key.replace("/shared/", `/${sharedSetId(play.setup.level)}/`) : key,
      game: { progress: journey, ...(play && { run: { ...play, inputs: formatInputs(play.inputs) } }) },
    };
  },
});
