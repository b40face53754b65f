/**
 * Checks a level's physics from outside, with geometry of its own. It watches every straight leg that a ball
 * flies, so it sees a brick crossed between two ticks as well as a ball that ends inside one.
 */
const SLACK = 1e-6;
const LONGEST_WAIT_TICKS = 10 * 120;
const NEWS = new Set(["serve", "paddle", "damage", "break", "idle", "miss"]);

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
const lengthOf = (x, y) => Math.sqrt(x * x + y * y);

function gapTo(box, x, y) {
  return lengthOf(x - clamp(x, box.left, box.right), y - clamp(y, box.top, box.bottom));
}

/** A leg comes nearest to a box at one of its own ends, abreast of a corner, or by crossing it. */
function legGap(box, from, to, radius) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = lengthOf(across, down);
  const shares = [1];
  for (let way = 0; way < length; way += radius) shares.push(way / length);
  for (const x of [box.left, box.right]) {
    for (const y of [box.top, box.bottom]) {
      shares.push(clamp(((x - from.x) * across + (y - from.y) * down) / (length * length) || 0, 0, 1));
    }
  }
  return Math.min(...shares.map((share) => gapTo(box, from.x + across * share, from.y + down * share)));
}

function cellsBetween(from, to, radius, size, count) {
  const edges = [Math.min(from, to) - radius, Math.max(from, to) + radius];
  return edges.map((edge) => clamp(Math.floor(edge / size), 0, count - 1));
}

function faultOfLeg(game, from, to) {
  const {
    arena,
    grid,
    ball: { radius },
    paddle: { top, height },
  } = game.rules;
  const { columns, cellWidth, cellHeight } = grid;
  const enters = (box) => legGap(box, from, to, radius) < radius - SLACK;
  if (!Number.isFinite(to.x + to.y)) return "a ball is nowhere";
  const lowest = game.modifiers.floor ? arena.bottom : Infinity;
  const room = Math.min(to.x - arena.left, arena.right - to.x, to.y - arena.top, lowest - to.y);
  if (room < radius - SLACK) return "a ball left the field";
  const [firstColumn, lastColumn] = cellsBetween(
    from.x - grid.left,
    to.x - grid.left,
    radius,
    cellWidth,
    columns,
  );
  const [firstRow, lastRow] = cellsBetween(from.y - grid.top, to.y - grid.top, radius, cellHeight, grid.rows);
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (game.bricks[row * columns + column] === ".") continue;
      const [x, y] = [grid.left + column * cellWidth, grid.top + row * cellHeight];
      if (enters({ left: x, right: x + cellWidth, top: y, bottom: y + cellHeight }))
        return "a ball entered a brick";
    }
  }
  const { x, width, isSolid } = game.paddle;
  if (!isSolid || to.y <= from.y || to.y < top - radius) return undefined;
  const paddle = { left: x - width / 2, right: x + width / 2, top, bottom: top + height };
  return enters(paddle) ? "a ball fell through the paddle" : undefined;
}

/** A ball that reports each leg. Flight sets x and then y at the end of one. */
class WatchedBall {
  flown = 0;
  #at;
  #onLeg;

  constructor({ y, ...ball }, onLeg) {
    Object.assign(this, ball);
    this.#at = { x: ball.x, y };
    this.#onLeg = onLeg;
  }

  get y() {
    return this.#at.y;
  }

  set y(y) {
    const from = this.#at;
    this.#at = { x: this.x, y };
    if (this.heldAt !== null) return;
    this.#onLeg(from, this.#at);
    this.flown += lengthOf(this.x - from.x, y - from.y);
  }
}

/** Returns `step`, made to throw at the first fault. */
export function refereed(game, step) {
  let quietTicks = 0;
  const expectNo = (fault) => {
    if (fault) throw new Error(`${game.setup.level.title}, tick ${game.playedTicks}: ${fault}`);
  };
  const checkLeg = (from, to) => expectNo(faultOfLeg(game, from, to));

  return (input) => {
    game.balls = game.balls.map((ball) =>
      ball instanceof WatchedBall ? ball : new WatchedBall(ball, checkLeg),
    );
    for (const ball of game.balls) ball.flown = 0;
    const flying = game.balls.filter((ball) => ball.heldAt === null);
    const events = step(input);
    if (game.phase.kind !== "playing") return events;
    const { start, top } = game.difficulty.speedPerSecond;
    for (const ball of flying) {
      const speed = (ball.flown * 120) / (game.setup.pace ?? 1);
      const wasStopped = events.some(({ kind }) => kind === "paddle" || kind === "idle");
      expectNo(
        !(speed < top + 0.01 && (wasStopped || speed > start * (1 - game.perks.brake) - 0.01)) &&
          `a ball flew at ${speed}`,
      );
      expectNo(
        !(Math.abs(lengthOf(ball.heading.x, ball.heading.y) - 1) < SLACK) && "a heading is no unit vector",
      );
    }
    quietTicks = flying.length === 0 || events.some(({ kind }) => NEWS.has(kind)) ? 0 : quietTicks + 1;
    expectNo(quietTicks > LONGEST_WAIT_TICKS && "a ball is going round in a loop");
    expectNo(!Number.isSafeInteger(game.score) && "the score is no whole number");
    if (events.some(({ kind }) => kind === "break")) {
      const left = game.bricks.filter((code) => !".#@E".includes(code)).length;
      expectNo(left !== game.bricksLeft && "the count of bricks is wrong");
    }
    return events;
  };
}
