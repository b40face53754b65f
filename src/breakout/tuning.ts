/** How the game feels, in field units and ticks. Recordings depend on every figure here. */
export const TICKS_PER_SECOND = 120;

export const FIELD = { width: 640, height: 480 } as const;

export const BALL = {
  radius: 6,
  /** Least share of its speed that is vertical, so that the ball always comes back. */
  leastClimb: 0.28,
  /** Least share that is horizontal, so that it cannot bounce on one line for ever. */
  leastDrift: 0.04,
} as const;

export const PADDLE = {
  top: 440,
  height: 12,
  /** The horizontal share of a return from the paddle's very end: 60 degrees from upright. */
  widestAim: 0.866,
  serveAim: 0.3,
} as const;

export const CLASSIC = {
  grid: { left: 8, top: 56, columns: 8, rows: 6, cellWidth: 78, cellHeight: 26 },
  paddleWidth: 96,
  startSpeedPerTick: 300 / TICKS_PER_SECOND,
  speedPerBrick: 3.5 / TICKS_PER_SECOND,
  /** Points for a brick, top row first. */
  rowPoints: [60, 50, 40, 30, 20, 10],
} as const;
