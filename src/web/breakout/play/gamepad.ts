interface GamepadListener {
  /** From -1 to 1; told only when it changes. */
  onTilt?(tilt: number): void;
  onButton?(button: keyof typeof BUTTONS): void;
  /** Told when the first button goes down, and when the last comes up. */
  onAnyButton?(isDown: boolean): void;
}

/** Places in the W3C standard layout. */
const BUTTONS = { press: 0, rewind: 2, skip: 3, pause: 9 } as const;
const PAD_LEFT = 14;
const PAD_RIGHT = 15;
const PAD_TILT = 0.7;
const DEAD_ZONE = 0.15;
const POLL_MS = 8;

/** Gamepads send no events, so they are polled, but only while one is connected. Returns a way to stop. */
export function watchGamepads(listener: GamepadListener): () => void {
  // Pages served over plain HTTP to another device may have no Gamepad API.
  const connected = (): Gamepad[] => (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  const pressedButtons = (pads: readonly Gamepad[]): (keyof typeof BUTTONS)[] =>
    (["press", "rewind", "skip", "pause"] as const).filter((name) =>
      pads.some((pad) => pad.buttons[BUTTONS[name]]?.pressed),
    );
  let timer: number | undefined;
  let lastTilt = 0;
  let lastPressed = pressedButtons(connected());
  let wasAnyDown = isAnyDown(connected());

  function poll(): void {
    const pads = connected();
    const tilt = pads.map(tiltOf).find((each) => each !== 0) ?? 0;
    if (tilt !== lastTilt) listener.onTilt?.(tilt);
    const pressed = pressedButtons(pads);
    for (const name of pressed) if (!lastPressed.includes(name)) listener.onButton?.(name);
    if (isAnyDown(pads) !== wasAnyDown) listener.onAnyButton?.(!wasAnyDown);
    wasAnyDown = isAnyDown(pads);
    lastTilt = tilt;
    lastPressed = pressed;
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  }

  addEventListener("gamepadconnected", poll);
  poll();
  return () => {
    removeEventListener("gamepadconnected", poll);
    clearTimeout(timer);
  };
}

const isAnyDown = (pads: readonly Gamepad[]): boolean =>
  pads.some(({ buttons }) => buttons.some(({ pressed }) => pressed));

function tiltOf({ axes: [stick = 0], buttons }: Gamepad): number {
  if (buttons[PAD_LEFT]?.pressed) return -PAD_TILT;
  if (buttons[PAD_RIGHT]?.pressed) return PAD_TILT;
  const push = Math.max(0, Math.abs(stick) - DEAD_ZONE) / (1 - DEAD_ZONE);
  // Curved, so that a light push aims finely.
  return push && Math.sign(stick) * push ** 1.5;
}
