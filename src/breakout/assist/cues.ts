/** What the sound guide says of a game. Every cue follows from the state alone. */

import { type Cue, type CueKind, cueOf, WIDEST_PAN } from "../../core/cue.ts";
import { mix } from "../../core/math.ts";
import type { GauntletEvent } from "../gauntlet/gauntlet.ts";
import { BRICKS, type BrickFamily } from "../rules/bricks.ts";
import { centreOfCell, type Vector } from "../rules/geometry.ts";
import { ticksIn } from "../rules/rules.ts";
import type { ClassicEvent } from "../sim/classic.ts";
import type { LevelEvent } from "../sim/state.ts";
import { type AnyGame, forecast, isLevelGame, type Landing } from "./forecast.ts";

/** The ball is "under" within this share of the paddle's width from its middle, which leaves room for error. */
const UNDER = 0.36;
/** The pan is widest from this far off. It grows as a root, so that the last small step is plain to hear. */
export const FAR = 240;
/** The pitch starts to climb this long before the landing. */
const SOON_TICKS = ticksIn(2);
/** The pips quicken as the paddle nears the place, which tells one ear how far off it is. */
const BEAT_MS = { under: 200, near: 90, far: 260, bonus: 700 };

const sideOf = (offset: number): number => Math.sign(offset) * Math.sqrt(Math.abs(offset) / FAR);

export function cueOfLanding({ x, ticks }: Landing, paddle: AnyGame["paddle"]): Cue {
  const offset = x - paddle.x;
  const pitch = 1 - ticks / SOON_TICKS;
  if (Math.abs(offset) <= paddle.width * UNDER) return cueOf("under", 0, pitch);
  return cueOf(offset < 0 ? "left" : "right", sideOf(offset), pitch);
}

/** For the ball that will land first. */
export function ballCue(game: AnyGame): Cue | undefined {
  const landing = forecast(game);
  return landing && cueOfLanding(landing, game.paddle);
}

/** For the lowest bonus that can still be caught, as seen from the paddle. Its pitch falls with it. */
export function bonusCue(game: AnyGame): Cue | undefined {
  if (!isLevelGame(game)) return undefined;
  const { top } = game.rules.paddle;
  const [drop] = game.drops.filter(({ y }) => y < top).sort((first, second) => second.y - first.y);
  if (!drop) return undefined;
  const kind = game.rules.bonuses[drop.code].isBad ? "bad" : "good";
  return cueOf(kind, sideOf(drop.x - game.paddle.x), 1 - drop.y / top);
}

/** The real time from a ball's cue to the next, whatever the game's speed. */
export const beatMsOf = ({ kind, pan }: Cue): number =>
  kind === "under" ? BEAT_MS.under : mix(BEAT_MS.near, BEAT_MS.far, (pan * pan) / (WIDEST_PAN * WIDEST_PAN));

/** Call it after each tick, with the real time that the tick took. It gives the cues that are due. */
export function createBeat(): (game: AnyGame, tickMs: number) => Cue[] {
  const waitMs = { ball: 0, bonus: 0 };
  return (game, tickMs) => {
    waitMs.ball -= tickMs;
    waitMs.bonus -= tickMs;
    const ball = waitMs.ball <= 0 ? ballCue(game) : undefined;
    const bonus = waitMs.bonus <= 0 ? bonusCue(game) : undefined;
    if (ball) waitMs.ball = beatMsOf(ball);
    if (bonus) waitMs.bonus = BEAT_MS.bonus;
    return [ball, bonus].filter((cue) => cue !== undefined);
  };
}

const BRICK_CUES: Partial<Record<BrickFamily, CueKind>> = {
  plain: "brick",
  explosive: "blast",
  healing: "living",
  growing: "living",
};

/** For a hit on a wall or a brick, from its place in the field: the higher up, the higher the pitch. */
export function cueOfHit(
  { rules }: AnyGame,
  event: GauntletEvent | LevelEvent | ClassicEvent,
): Cue | undefined {
  const { left, right, bottom } = rules.arena;
  const at = (kind: CueKind, { x, y }: Vector): Cue =>
    cueOf(kind, (2 * (x - left)) / (right - left) - 1, 1 - y / bottom);
  if (event.kind === "wall") return at("wall", event);
  if (event.kind === "clang") return at("solid", centreOfCell(rules.grid, event.cell));
  if (event.kind === "explode") return at("blast", centreOfCell(rules.grid, event.cell));
  if (event.kind !== "break" && event.kind !== "damage") return undefined;
  return at(BRICK_CUES[BRICKS[event.code].family] ?? "tough", centreOfCell(rules.grid, event.cell));
}
