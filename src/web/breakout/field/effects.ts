import { BONUSES } from "../../../breakout/rules/bonuses.ts";
import { type Box, boxOfCell, centreOf, type Vector } from "../../../breakout/rules/geometry.ts";
import { clamp, mix } from "../../../core/math.ts";
import { t } from "../../../core/words.ts";
import { bonusArt } from "../art/bonuses.ts";
import { brickArt } from "../art/bricks.ts";
import type { Pen } from "../art/pen.ts";
import type { Surface } from "../art/surface.ts";
import { UPGRADE_WORDS } from "../parts/upgrade-words.ts";
import { bonusName } from "../parts/words.ts";
import { TIERS } from "./combo.ts";
import { FlashLimit } from "./flash-limit.ts";
import type { FieldEvent, Scene } from "./run.ts";

interface Fading {
  ticksLeft: number;
}

interface Shard extends Vector, Fading {
  readonly velocity: Vector;
  readonly colour: string;
  readonly size: number;
}

interface Ring extends Vector, Fading {
  readonly colour: string;
  readonly reach: number;
}

interface Caption extends Vector, Fading {
  readonly text: string;
  readonly colour: string;
  readonly size: number;
}

const MOST_SHARDS = 320;
const SHARD_TICKS = 70;
const GRAVITY_PER_TICK = 0.045;
const RING_TICKS = 40;
const GLINT_TICKS = 16;
const BOLT_TICKS = 34;
const CAPTION_TICKS = 130;
const MOST_CAPTIONS = 4;
const GOLD = "#ffd76a";
const ACID = "#b4e83c";
const BEAM = "#8ff5ff";
const BURSTS = { ricochet: BEAM, hatch: "#bfa3ff", alchemy: GOLD };

/** Debris, rings, captions and shake. They are only seen, never felt by the game, so they may use Math.random. */
export class Effects {
  shake = 0;
  /** How far the paddle has given under a ball. */
  recoil = 0;
  /** The share of its debris that is made. */
  detail = 1;
  #shards: Shard[] = [];
  #rings: Ring[] = [];
  #glints: (Fading & { box: Box })[] = [];
  #bolts: (Fading & { path: Vector[]; colour: string; width: number })[] = [];
  #captions: Caption[] = [];
  #isPaddleHidden = false;
  readonly #flashes = new FlashLimit();

  get isMoving(): boolean {
    const fading = [this.#shards, this.#rings, this.#glints, this.#bolts, this.#captions];
    return this.shake > 0 || this.recoil > 0 || fading.some((list) => list.length > 0);
  }

  show(event: FieldEvent, { paddle, rules }: Scene): void {
    const onPaddle = { x: paddle.x, y: rules.paddle.top };
    const overPaddle = { x: paddle.x, y: rules.paddle.top - 28 };
    const middle = { x: centreOf(rules.arena).x, y: rules.paddle.top * 0.64 };
    const box = boxOfCell(rules.grid, "cell" in event ? event.cell : 0);
    switch (event.kind) {
      case "break": {
        this.#shatter(box, brickArt(event.code)?.colour ?? "#fff", 12, 1 + Math.min(event.combo, 40) / 50);
        this.shake = Math.max(this.shake, 2.5);
        const tier = TIERS.find(({ from }) => from === event.combo);
        if (tier) this.#cheer(t(tier.word), middle, tier.colour);
        break;
      }
      case "explode":
        this.#shatter(box, GOLD, 10, 2);
        this.#ring(centreOf(box), "#ffab4d", 62);
        this.shake = Math.max(this.shake, 6);
        break;
      case "damage":
        this.#shatter(box, "#dfe8ff", 4, 0.7);
        this.#glint(box);
        break;
      case "decay":
        this.#shatter(box, ACID, 8, 0.3);
        break;
      case "beam":
        this.#streak([event.from, event.to], BEAM, 9);
        break;
      case "mortar":
        this.#streak([{ x: box.left - 60, y: rules.arena.top }, centreOf(box)], GOLD, 5);
        break;
      case "ricochet":
      case "hatch":
      case "alchemy":
        this.#burst(event, BURSTS[event.kind]);
        break;
      case "net":
        this.#ring(event, "#6ff0ad", 70);
        this.#caption(t("by a net|Saved!"), overPaddle, "#6ff0ad");
        break;
      case "quake":
        this.shake = Math.max(this.shake, 10);
        break;
      case "heal":
      case "clang":
      case "grow":
        this.#glint(box);
        break;
      case "zap":
        this.#bolt(centreOf(boxOfCell(rules.grid, event.from)), centreOf(boxOfCell(rules.grid, event.to)));
        break;
      case "catch": {
        const { isBad } = BONUSES[event.code];
        const colour = isBad ? "#ff8d98" : (bonusArt(event.code)?.colour ?? "#fff");
        this.#ring(onPaddle, colour, 46);
        this.#caption(bonusName(event.code), overPaddle, colour);
        break;
      }
      case "paddle":
        this.recoil = 3.5;
        break;
      case "miss":
        this.shake = 8;
        break;
      case "idle":
        this.#caption(t("Ball returned"), overPaddle, "#fff");
        break;
      case "life":
        this.#caption(t("Extra life!"), overPaddle, "#ffa8c5");
        break;
      case "frenzy":
        this.#cheer(t("Frenzy!"), middle, GOLD);
        break;
      case "collapse":
        this.#ring(centreOf(box), "#ff6fa5", 420);
        this.shake = 14;
        break;
      case "chosen":
        this.#ring(onPaddle, "#fff", 90);
        this.#caption(t(UPGRADE_WORDS[event.upgrade.id].name), overPaddle, GOLD);
        if (event.pair) this.#cheer(t(UPGRADE_WORDS[event.pair].name), middle, "#fff");
    }
  }

  /** A ghost paddle that is moved in fits and starts would flicker if it were hidden at every stop. */
  hidesPaddle({ paddle }: Scene): boolean {
    this.#isPaddleHidden =
      paddle.isSolid === false && (this.#isPaddleHidden || this.#flashes.allows("paddle"));
    return this.#isPaddleHidden;
  }

  tick(): void {
    this.#flashes.tick();
    const lasts = (thing: Fading): boolean => --thing.ticksLeft > 0;
    this.shake = Math.max(0, this.shake - 0.2);
    this.recoil = Math.max(0, this.recoil - 0.25);
    this.#shards = this.#shards.slice(-Math.ceil(MOST_SHARDS * this.detail)).filter(lasts);
    this.#rings = this.#rings.filter(lasts);
    this.#glints = this.#glints.filter(lasts);
    this.#bolts = this.#bolts.filter(lasts);
    this.#captions = this.#captions.filter(lasts);
    for (const caption of this.#captions) caption.y -= 0.25;
    for (const shard of this.#shards) {
      shard.velocity.y += GRAVITY_PER_TICK;
      shard.x += shard.velocity.x;
      shard.y += shard.velocity.y;
    }
  }

  draw(surface: Surface): void {
    surface.inFieldUnits((pen) => this.#drawDebris(pen, surface.stretch));
    const { left, right } = surface.view;
    for (const { x, y, text, colour, size, ticksLeft } of this.#captions) {
      const width = surface.widthOf(text, size) + size;
      const halfWidth = Math.min(width, right - left) / 2;
      const scale = Math.min(1, (right - left) / width, 0.5 + (CAPTION_TICKS - ticksLeft) / 20);
      surface.pen.globalAlpha = Math.min(1, ticksLeft / 40);
      const place = { x: clamp(x, left + halfWidth, right - halfWidth), y };
      surface.write(text, place, size * scale, colour, "#0b0a18");
    }
    surface.pen.globalAlpha = 1;
  }

  #drawDebris(pen: Pen, stretch: number): void {
    pen.fillStyle = "#fff";
    for (const { box, ticksLeft } of this.#glints) {
      pen.globalAlpha = (0.55 * ticksLeft) / GLINT_TICKS;
      pen.fillRect(box.left + 1, box.top + 1, box.right - box.left - 2, box.bottom - box.top - 2);
    }
    for (const { x, y, size, colour, ticksLeft } of this.#shards) {
      pen.globalAlpha = Math.min(1, ticksLeft / 30);
      pen.fillStyle = colour;
      pen.fillRect(x - size / 2, y - size / 2, size, size / stretch);
    }
    for (const { x, y, colour, reach, ticksLeft } of this.#rings) {
      const left = ticksLeft / RING_TICKS;
      const radius = reach * (1 - left * left);
      pen.globalAlpha = left * 0.8;
      pen.strokeStyle = colour;
      pen.lineWidth = 1 + 6 * left;
      pen.beginPath();
      pen.ellipse(x, y, radius, (radius * 0.85) / stretch, 0, 0, Math.PI * 2);
      pen.stroke();
    }
    for (const { path, colour, width, ticksLeft } of this.#bolts) {
      pen.globalAlpha = ticksLeft / BOLT_TICKS;
      pen.strokeStyle = colour;
      pen.lineWidth = 1 + (width * ticksLeft) / BOLT_TICKS;
      pen.beginPath();
      for (const { x, y } of path) pen.lineTo(x, y);
      pen.stroke();
    }
  }

  #glint(box: Box): void {
    if (this.#flashes.allows(`brick ${box.left} ${box.top}`))
      this.#glints.push({ box, ticksLeft: GLINT_TICKS });
  }

  /** Rings and bolts overlap, so they all share one limit. */
  #ring({ x, y }: Vector, colour: string, reach: number): void {
    if (this.#flashes.allows("field") && this.#rings.length < 12 * this.detail)
      this.#rings.push({ x, y, colour, reach, ticksLeft: RING_TICKS });
  }

  #bolt(from: Vector, to: Vector): void {
    const kinks = [0.2, 0.4, 0.6, 0.8].map((share) => ({
      x: mix(from.x, to.x, share) + (Math.random() - 0.5) * 16,
      y: mix(from.y, to.y, share) + (Math.random() - 0.5) * 16,
    }));
    this.#streak([from, ...kinks, to], "#d9f6ff", 2);
  }

  #streak(path: Vector[], colour: string, width: number): void {
    if (this.#flashes.allows("field")) this.#bolts.push({ path, colour, width, ticksLeft: BOLT_TICKS });
  }

  #burst({ x, y }: Vector, colour: string): void {
    this.#shatter({ left: x - 8, right: x + 8, top: y - 4, bottom: y + 4 }, colour, 8, 1.2);
  }

  /** A big word takes the place of the one before. */
  #cheer(text: string, place: Vector, colour: string): void {
    this.#captions = this.#captions.filter(({ size }) => size < 30);
    this.#captions.push({ ...place, text, colour, size: 34, ticksLeft: CAPTION_TICKS });
    this.#ring(place, colour, 260);
    this.shake = Math.max(this.shake, 7);
  }

  /** A new caption pushes up those in its way, so that each can be read. */
  #caption(text: string, { x, y }: Vector, colour: string): void {
    this.#captions = this.#captions.slice(1 - MOST_CAPTIONS);
    let below = y;
    for (const other of this.#captions.toReversed()) {
      if (Math.abs(other.y - below) > other.size) continue;
      below -= other.size + 2;
      other.y = below;
    }
    this.#captions.push({ x, y, text, colour, size: 17, ticksLeft: CAPTION_TICKS });
  }

  #shatter(box: Box, colour: string, count: number, force: number): void {
    const width = box.right - box.left;
    for (let shard = 0; shard < count * this.detail; shard++) {
      const across = Math.random();
      this.#shards.push({
        x: box.left + across * width,
        y: box.top + Math.random() * (box.bottom - box.top),
        velocity: { x: (across - 0.5) * 2.4 * force, y: (Math.random() * 1.8 - 1.3) * force },
        colour,
        size: 2 + (Math.random() * width) / 12,
        ticksLeft: SHARD_TICKS * (0.5 + Math.random() / 2),
      });
    }
  }
}
