import { centreOf } from "../../../breakout/rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../breakout/rules/rules.ts";
import { clamp } from "../../../core/math.ts";
import { type Message, msg } from "../../../core/words.ts";
import type { Surface } from "../art/surface.ts";
import type { Scene } from "./run.ts";

interface Tier {
  readonly from: number;
  readonly word: Message;
  readonly colour: string;
}

/** A combo that reaches a tier is cheered, and lights the field in its colour. */
export const TIERS: readonly Tier[] = [
  { from: 10, word: msg("combo|Nice!"), colour: "#5fe3ff" },
  { from: 20, word: msg("combo|Hot!"), colour: "#ffd24d" },
  { from: 35, word: msg("combo|Blazing!"), colour: "#ff8f4d" },
  { from: 60, word: msg("combo|Unstoppable!"), colour: "#ff6fd0" },
  { from: 100, word: msg("combo|Supernova!"), colour: "#c9a6ff" },
];

const COLD = "#6cc8ff";
const SHOWN_FROM = 4;
const FULL_HEAT_AT = 40;
/** The light takes over half a second to come and more to go, so that it cannot flash however combos follow. */
const HEAT_PER_TICK = { rise: 1.6 / TICKS_PER_SECOND, fall: 0.7 / TICKS_PER_SECOND };
const LINGER_TICKS = 50;
/** As a share of the field's width. */
const LIGHT_REACH = 0.1;

/** The count of the combo behind the ball, and the light that it gives the field's edge. */
export class ComboLight {
  /** From 0 to 1. */
  heat = 0;
  colour = COLD;
  #combo = 0;
  /** The last combo worth showing, which lingers after it has ended. */
  #shown = 0;
  #ticksLeft = 0;
  #swell = 0;

  get isMoving(): boolean {
    return this.#combo < SHOWN_FROM && (this.heat > 0 || this.#ticksLeft > 0);
  }

  follow(combo: number): void {
    if (combo > this.#combo) this.#swell = 1;
    this.#combo = combo;
    const tier = TIERS.findLast(({ from }) => combo >= from);
    // The colour changes only upwards or in the dark, or it would flash too.
    if (tier || this.heat < 0.2) this.colour = tier?.colour ?? COLD;
    if (combo < SHOWN_FROM) return;
    this.#shown = combo;
    this.#ticksLeft = LINGER_TICKS;
  }

  tick(): void {
    const goal = this.#combo < SHOWN_FROM ? 0 : Math.min(1, this.#combo / FULL_HEAT_AT);
    this.heat = clamp(goal, this.heat - HEAT_PER_TICK.fall, this.heat + HEAT_PER_TICK.rise);
    this.#swell *= 0.9;
    if (this.#combo < SHOWN_FROM) this.#ticksLeft = Math.max(0, this.#ticksLeft - 1);
  }

  draw(surface: Surface, { rules }: Scene, isCalm: boolean): void {
    if (this.heat > 0) this.#drawLight(surface);
    if (this.#ticksLeft === 0) return;
    const scale = Math.min(1, 0.5 + this.#shown / 100) * (0.88 + (isCalm ? 0 : 0.12 * this.#swell));
    const size = (rules.arena.right - rules.arena.left) * 0.22 * scale;
    const place = { x: centreOf(rules.arena).x, y: rules.paddle.top * 0.8 };
    surface.pen.globalAlpha = ((0.55 + 0.35 * this.heat) * this.#ticksLeft) / LINGER_TICKS;
    surface.write(String(this.#shown), place, size, this.colour);
    surface.pen.globalAlpha = 1;
  }

  #drawLight({ pen, width, height }: Surface): void {
    const reach = Math.round(width * LIGHT_REACH);
    pen.globalAlpha = 0.9 * this.heat;
    for (const [edge, inward] of [
      [0, reach],
      [width, -reach],
    ] as const) {
      const light = pen.createLinearGradient(edge, 0, edge + inward, 0);
      light.addColorStop(0, this.colour);
      light.addColorStop(0.1, `${this.colour}70`);
      light.addColorStop(0.4, `${this.colour}20`);
      light.addColorStop(1, `${this.colour}00`);
      pen.fillStyle = light;
      pen.fillRect(edge, 0, inward, height);
    }
    pen.globalAlpha = 1;
  }
}
