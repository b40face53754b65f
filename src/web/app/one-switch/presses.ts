/** Makes one switch of the keys, the pointer and the gamepads. */
import { watchGamepads } from "../../breakout/play/gamepad.ts";
import { CONTROL, isForTyping } from "./choices.ts";

interface SwitchListener {
  onDown(): void;
  /** `isWhole` is false if the press became a scroll, or the window was left. */
  onUp(isWhole: boolean): void;
  /** A helper is using the page as anyone would. */
  onHelper(event: Event): void;
}

/** These stay with whoever helps the player, and with the browser. */
const isHelpersKey = (event: KeyboardEvent): boolean =>
  event.ctrlKey ||
  event.metaKey ||
  event.altKey ||
  /^(Escape|Tab|Shift|F5|F1[12]|Audio.*)$/.test(event.key) ||
  isForTyping(event.target);

/** So does a tap on a control, unless it lies over the playfield, and one on anything that is drawn on. */
function isHelpersTap({ target }: Event): boolean {
  if (!(target instanceof Element)) return false;
  const isInDialog = target.closest("dialog") !== null;
  if (!isInDialog && target.closest(".game-stage")) return false;
  const isDrawnOn =
    (isInDialog || !target.closest(".game")) && getComputedStyle(target).touchAction === "none";
  return isDrawnOn || target.closest(`${CONTROL}, label, input, textarea`) !== null;
}

export function listenToSwitch(listener: SwitchListener, signal: AbortSignal): void {
  /** What holds the switch down. Any other key or finger waits until it has let go. */
  let holder: string | undefined;
  let isTapTaken = false;
  const on = <Name extends keyof WindowEventMap>(
    name: Name,
    run: (event: WindowEventMap[Name]) => void,
  ): void => addEventListener(name, run, { capture: true, signal });

  function down(source: string): void {
    if (holder) return;
    holder = source;
    listener.onDown();
  }
  function up(source: string | undefined, isWhole = true): void {
    if (!holder || source !== holder) return;
    holder = undefined;
    listener.onUp(isWhole);
  }
  function take(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  on("keydown", (event) => {
    if (isHelpersKey(event)) return listener.onHelper(event);
    take(event);
    if (!event.repeat) down(`key ${event.code}`);
  });
  on("keyup", (event) => {
    if (holder === `key ${event.code}`) take(event);
    up(`key ${event.code}`);
  });
  on("pointerdown", (event) => {
    isTapTaken = !isHelpersTap(event);
    if (!isTapTaken) return listener.onHelper(event);
    take(event);
    down(`pointer ${event.pointerId}`);
  });
  on("pointerup", (event) => {
    if (isTapTaken) take(event);
    up(`pointer ${event.pointerId}`);
  });
  on("pointercancel", (event) => up(`pointer ${event.pointerId}`, false));
  // The scan's own clicks, and a screen reader's, have no `detail`.
  on("click", (event) => (isTapTaken && event.detail > 0 ? take(event) : listener.onHelper(event)));
  on("contextmenu", (event) => isTapTaken && take(event));
  on("wheel", listener.onHelper);
  addEventListener("blur", () => up(holder, false), { signal });
  signal.addEventListener(
    "abort",
    watchGamepads({ onAnyButton: (isDown) => (isDown ? down("gamepad") : up("gamepad")) }),
  );
}
