import { BONUSES } from "../../../breakout/rules/bonuses.ts";
import type { Vector } from "../../../breakout/rules/geometry.ts";
import { restingY, TICKS_PER_SECOND } from "../../../breakout/rules/rules.ts";
import { clear, disc, fill, fillGlossy, fillGlowing, type Pen, roundedBar, type Size } from "../art/pen.ts";
import { Surface } from "../art/surface.ts";
import { BrickLayer } from "./brick-layer.ts";
import { ComboLight } from "./combo.ts";
import { Detail } from "./detail.ts";
import { Effects } from "./effects.ts";
import type { FieldRenderer } from "./model.ts";
import { drawPerkMarks } from "./perk-marks.ts";
import { type FieldEvent, isLevel, type Scene } from "./run.ts";
import { Shifts } from "./shifts.ts";
import { Tracks } from "./tracks.ts";
import { drawDart, drawTrail } from "./trails.ts";

const BALL_COLOURS = { plain: "#9fdcff", energy: "#35f0ff", explosive: "#ff9238", weak: "#8d89a8" };
const FRENZY_COLOUR = "#ffd24d";
const SPARK_COLOUR = "#ffb3ec";

/** It describes the device, so what one field has learnt holds for the next. */
const detail = new Detail(devicePixelRatio);

interface RendererParts {
  /** For all that moves. It lies over `wallCanvas`, which most frames leave alone. */
  readonly canvas: HTMLCanvasElement;
  readonly wallCanvas: HTMLCanvasElement;
  readonly isGauntlet: boolean;
  prefersReducedMotion(): boolean;
}

export class Renderer implements FieldRenderer {
  readonly #parts: RendererParts;
  #layers: { surface: Surface; wall: BrickLayer; resolution: number } | undefined;
  #effects = new Effects();
  #tracks = new Tracks();
  #combo = new ComboLight();
  #shifts = new Shifts();
  readonly #afterPaint = new MessageChannel();
  /** In pixels of the screen. */
  #size: Size = { width: 1, height: 1 };

  constructor(parts: RendererParts) {
    this.#parts = parts;
  }

  resize({ width, height }: Size): void {
    this.#size = { width, height };
    this.#layers = undefined;
  }

  close(): void {
    this.#afterPaint.port1.close();
  }

  clear(): void {
    this.#effects = new Effects();
    this.#tracks = new Tracks();
    this.#combo = new ComboLight();
    this.#shifts = new Shifts();
  }

  follow(scene: Scene, events: readonly FieldEvent[]): void {
    this.#tracks.follow(scene);
    this.#combo.follow(events.some(({ kind }) => kind === "over" || kind === "cleared") ? 0 : scene.combo);
    if (events.length === 0 || this.#parts.prefersReducedMotion()) return;
    for (const event of events) {
      this.#effects.show(event, scene);
      this.#shifts.follow(event);
    }
  }

  animate(): boolean {
    this.#effects.tick();
    this.#combo.tick();
    this.#shifts.tick();
    return this.#shifts.isMoving || this.#effects.isMoving || this.#combo.isMoving;
  }

  draw(scene: Scene, blend: number, frameMs: number, guide: readonly Vector[]): void {
    if (frameMs > 0) this.#timeFrame(frameMs);
    const surface = this.#drawWall(scene);
    clear(surface.pen);
    this.#combo.draw(surface, scene, this.#parts.prefersReducedMotion());
    this.#effects.draw(surface);
    if (this.#parts.isGauntlet && isLevel(scene)) drawPerkMarks(surface, scene, this.#tracks, blend);
    surface.inFieldUnits((pen) => {
      drawGuide(pen, guide);
      drawFloor(pen, scene);
      pen.fillStyle = "#ffc48a";
      for (const shot of scene.shots) pen.fillRect(shot.x - 1.5, this.#tracks.placeOf(shot, blend).y, 3, 14);
      for (const spark of scene.sparks) {
        const [radius, colour] = spark.isHot ? [3.5, FRENZY_COLOUR] : [2.2, SPARK_COLOUR];
        drawDart(pen, this.#tracks.trailOf(spark, blend), radius, colour);
      }
    });
    for (const drop of scene.drops) {
      const { x, y } = this.#tracks.placeOf(drop, blend);
      surface.stamp(surface.sprites.bonus(drop.code), x, y);
    }
    this.#drawPaddle(surface, scene);
    this.#drawBalls(surface, scene, blend);
    // Last, because writing on a canvas makes the browser work out every style that has changed.
    this.#styleWall(scene);
  }

  /** Most of a frame's cost comes after the script, when the browser paints. A message arrives after that. */
  #timeFrame(frameMs: number): void {
    const startMs = performance.now();
    this.#afterPaint.port1.onmessage = () => {
      detail.follow(performance.now() - startMs, frameMs);
      this.#effects.detail = detail.debris;
    };
    this.#afterPaint.port2.postMessage(undefined);
  }

  #styleWall({ modifiers, rules }: Scene): void {
    const { style } = this.#parts.wallCanvas;
    const jolt = (from = 0): string =>
      `${(from + (Math.random() - 0.5) * this.#effects.shake * 0.16).toFixed(1)}%`;
    const rowShare = rules.grid.cellHeight / (rules.arena.bottom - rules.arena.top);
    style.translate = `${jolt()} ${jolt(-100 * rowShare * this.#shifts.sinking)}`;
    style.opacity = modifiers.dark ? "0" : "1";
  }

  #drawWall({ rules, bricks }: Scene): Surface {
    const { canvas, wallCanvas, isGauntlet } = this.#parts;
    const { resolution } = detail;
    if (this.#layers?.resolution !== resolution) {
      canvas.width = Math.ceil(this.#size.width * resolution);
      canvas.height = Math.ceil(this.#size.height * resolution);
      const surface = new Surface(canvas, rules.arena);
      const wall = new BrickLayer(wallCanvas, surface, rules.grid, isGauntlet);
      this.#layers = { surface, wall, resolution };
    }
    this.#layers.wall.show(bricks, this.#shifts.sliding);
    return this.#layers.surface;
  }

  #drawPaddle(surface: Surface, scene: Scene): void {
    const { frozen, sticky, ghost, gun } = scene.modifiers;
    const usual = scene.frenzy > 0 ? FRENZY_COLOUR : "#dff3ff";
    const colour = frozen ? "#5aa9ff" : sticky ? "#c6f56a" : ghost ? "#b9a8ff" : usual;
    // In steps, since each width is a sprite and some paddles change all the time.
    const size = {
      width: 2 * Math.round(scene.paddle.width / 2),
      height: scene.rules.paddle.height * surface.bulk,
    };
    const sprite = surface.sprites.get(`paddle ${size.width} ${colour} ${gun}`, size, (pen) => {
      const bar = roundedBar(size, size.height / 2);
      if (gun) fill(pen, new Path2D("M-7 0v-8l4-2v-5h6v5l4 2v8z"), "#ffb37a");
      fillGlowing(pen, bar, `${colour}a0`, 10);
      fillGlossy(pen, bar, size.height, colour);
    });
    surface.pen.globalAlpha = this.#effects.hidesPaddle(scene) ? 0.15 : 1;
    // Placed from the centre of a resting ball, so that the two touch however the field is stretched.
    const y =
      restingY(scene.rules) + (scene.rules.ball.radius * surface.bulk + size.height / 2) / surface.stretch;
    surface.stamp(sprite, scene.paddle.x, y + this.#effects.recoil);
    surface.pen.globalAlpha = 1;
  }

  #drawBalls(surface: Surface, { balls, modifiers, rules }: Scene, blend: number): void {
    const radius = rules.ball.radius * surface.bulk;
    const kindOf = ({ bombs, drills }: Scene["balls"][number]): keyof typeof BALL_COLOURS =>
      bombs ? "explosive" : drills ? "energy" : modifiers.ball;
    surface.inFieldUnits((pen) => {
      for (const ball of balls) {
        const kind = kindOf(ball);
        const colour = kind === "plain" ? this.#combo.colour : BALL_COLOURS[kind];
        drawTrail(pen, this.#tracks.trailOf(ball, blend), rules.ball.radius * 0.9, colour);
      }
    });
    for (const ball of balls) {
      const kind = kindOf(ball);
      const sprite = surface.sprites.get(
        `ball ${kind} ${radius}`,
        { width: 2 * radius, height: 2 * radius },
        (pen) => {
          fillGlowing(pen, disc(0, 0, radius), BALL_COLOURS[kind], 10);
          fill(pen, disc(0, 0, kind === "plain" ? radius : radius * 0.55), "#fff");
        },
      );
      const { x, y } = this.#tracks.placeOf(ball, blend);
      surface.stamp(sprite, x, y);
    }
  }
}

function drawGuide(pen: Pen, path: readonly Vector[]): void {
  const end = path.at(-1);
  if (!end) return;
  pen.strokeStyle = "#ffffff90";
  pen.lineWidth = 2;
  pen.lineCap = "round";
  pen.setLineDash([0.1, 7]);
  pen.beginPath();
  // From the far end, so that the dots stand still while the ball eats them.
  for (const { x, y } of path.toReversed()) pen.lineTo(x, y);
  pen.stroke();
  fill(pen, disc(end.x, end.y, 3.5), "#ffffff90");
}

function drawFloor(pen: Pen, { rules: { arena }, effects }: Scene): void {
  const floor = effects.find(({ code }) => BONUSES[code].effect?.sets.floor);
  if (!floor) return;
  const light = pen.createLinearGradient(0, arena.bottom - 22, 0, arena.bottom);
  light.addColorStop(0, "#8fd0ff00");
  light.addColorStop(0.8, "#8fd0ff50");
  light.addColorStop(0.82, "#bfe6ff");
  pen.fillStyle = light;
  // It fades as a warning.
  pen.globalAlpha = Math.min(1, 0.25 + floor.ticksLeft / (2 * TICKS_PER_SECOND));
  pen.fillRect(arena.left, arena.bottom - 22, arena.right - arena.left, 22);
  pen.globalAlpha = 1;
}
