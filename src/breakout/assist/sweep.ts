import { clamp, mix } from "../../core/math.ts";
import { ticksIn } from "../rules/rules.ts";
import { type AnyGame, forecast, type Landing } from "./forecast.ts";

const SPEED_PER_TICK = { towards: 5, away: 2 };
/** How far from its middle the paddle takes the ball, as a share of its width. It sways, so no rally repeats. */
const LEAN = { least: 0.05, most: 0.33, ticks: ticksIn(3.7) };
const FORECAST_TICKS = 4;

/**
 * Steering with one switch. The paddle travels one way until a press turns it round, and stops by itself under
 * the ball. It returns the ball the way that it faces, so a press while it waits there is how a player aims.
 */
export class Sweep {
  /** 1 is to the right. */
  way: 1 | -1 = 1;
  landing: Landing | undefined;
  #ticks = 0;

  turn(): void {
    this.way = this.way > 0 ? -1 : 1;
  }

  /** Where the paddle goes in this tick. */
  nextX(game: AnyGame): number {
    if (this.#ticks++ % FORECAST_TICKS === 0 || game.phase.kind !== "playing") this.landing = forecast(game);
    const { x, width } = game.paddle;
    const { way, landing } = this;
    if (!landing) return x;
    if (way * (landing.x - x) < -width / 2) return x + way * SPEED_PER_TICK.away;
    const sway = Math.abs((2 * (game.playedTicks % LEAN.ticks)) / LEAN.ticks - 1);
    const place = landing.x - way * width * mix(LEAN.least, LEAN.most, sway);
    return clamp(place, x - SPEED_PER_TICK.towards, x + SPEED_PER_TICK.towards);
  }
}
