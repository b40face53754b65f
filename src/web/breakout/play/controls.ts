import { clamp } from "../../../core/math.ts";
import { t } from "../../../core/words.ts";
import type { Shortcut } from "../../platform/keys.ts";
import { sceneOf } from "../field/run.ts";
import type { PlayModel } from "./model.ts";

/** A finger beside the field has little room, so the paddle moves further than it does. */
const SIDE_DRAG_GAIN = 2.5;
/** Further than a browser lets a tap wander. */
const SLIDE_PIXELS = 20;

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;
const isOnControl = (event: Event): boolean => isWithin(event, "button, a, dialog, .curtain-card, .game-bar");

/** Lets mouse and finger steer from anywhere in the window. Returns a way to stop. */
export function followPointer<Game>(canvas: HTMLCanvasElement, model: PlayModel<Game>): () => void {
  let isFingerSteering = false;
  /** Set while a finger that came down beside the field drags the paddle from afar. */
  let lastSideX: number | undefined;
  let draggedX = 0;
  /** Where a finger came down on the tabs. On a short phone they lie just below the field, so a slide there steers. */
  let tabsX: number | undefined;

  function follow(event: PointerEvent): void {
    if (event.isPrimary && tabsX !== undefined && Math.abs(event.clientX - tabsX) > SLIDE_PIXELS)
      isFingerSteering = true;
    if (event.pointerType === "touch" && !(event.isPrimary && isFingerSteering)) return;
    const { left, width } = canvas.getBoundingClientRect();
    const view = sceneOf(model.field.run).rules.arena;
    const unitsPerPixel = (view.right - view.left) / width;
    if (lastSideX === undefined) model.pointAt(view.left + (event.clientX - left) * unitsPerPixel);
    else {
      const moved = (event.clientX - lastSideX) * unitsPerPixel * SIDE_DRAG_GAIN;
      draggedX = clamp(draggedX + moved, view.left, view.right);
      lastSideX = event.clientX;
      model.pointAt(draggedX);
    }
  }

  function press(event: PointerEvent): void {
    if (event.isPrimary) {
      isFingerSteering = !isOnControl(event);
      tabsX = isWithin(event, ".game-actions") ? event.clientX : undefined;
    }
    if (isOnControl(event) || event.button !== 0) return;
    if (event.pointerType !== "touch" || !event.isPrimary) {
      follow(event);
      launch();
      return;
    }
    const { left, right } = canvas.getBoundingClientRect();
    lastSideX = event.clientX < left || event.clientX > right ? event.clientX : undefined;
    draggedX = sceneOf(model.field.run).paddle.x;
    if (model.isRewound.value) model.press();
    follow(event);
  }

  /** A finger aims first, and launches as it lifts. */
  function lift(event: PointerEvent): void {
    if (event.pointerType !== "touch" || !event.isPrimary) return;
    lastSideX = undefined;
    if (isFingerSteering) launch();
  }

  function launch(): void {
    const hasBall = model.phase === "serving" || model.phase === "playing";
    if (model.isRewound.value || (hasBall && !model.host.isPaused.value)) model.press();
  }

  const stop = new AbortController();
  addEventListener("pointermove", follow, { signal: stop.signal });
  addEventListener("pointerdown", press, { signal: stop.signal });
  addEventListener("pointerup", lift, { signal: stop.signal });
  return () => stop.abort();
}

export function shortcutsFor<Game>(model: PlayModel<Game>): Shortcut[] {
  const steer = (side: "left" | "right", keys: string[]): Shortcut => ({
    keys,
    label: side === "left" ? t("Move left") : t("Move right"),
    run() {
      model.steering.held[side] = true;
      model.wake();
    },
    release() {
      model.steering.held[side] = false;
    },
  });
  return [
    steer("left", ["ArrowLeft", "A"]),
    steer("right", ["ArrowRight", "D"]),
    { keys: ["Space", "ArrowUp"], label: t("Serve, or go on"), run: () => model.press() },
  ];
}
