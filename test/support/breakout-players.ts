/**
 * Model players, for balancing. Each sees the field late, misjudges where a ball will land by a fixed error and by
 * a share of the way that it has yet to fly sideways (both standard deviations), and aims some of its returns.
 */
export const SKILLS = {
  novice: { lateMs: 300, error: 23, travelError: 1 / 5, aims: 0.1, handSpeed: 9 },
  casual: { lateMs: 250, error: 19, travelError: 1 / 6, aims: 0.3, handSpeed: 12 },
  good: { lateMs: 180, error: 14, travelError: 1 / 9, aims: 0.7, handSpeed: 16 },
};

const TICK_MS = 1000 / 120;
const GLANCE_TICKS = 6;
const BALL_RADIUS = 6;
const WIDEST_AIM = 0.866;
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** Gives each tick's step for a game of the library, of which it has only the view. `draw` gives numbers from 0 to 1. */
export function createPlayer(skill, draw) {
  const normal = () => Math.sqrt(-2 * Math.log(1 - draw())) * Math.cos(2 * Math.PI * draw());
  const sights = [];
  let guesses = [];
  let target: number | undefined;
  let hand = 0;
  let tick = 0;
  let restingY = 0;
  const ticksDown = ({ y, dy }) => (restingY - y) / dy;

  function aimAtBrick({ bricks, paddle }, fromX) {
    const { x, y } = bricks[Math.floor(draw() * bricks.length)] ?? { x: fromX, y: 0 };
    return clamp((x - fromX) / Math.hypot(x - fromX, paddle.y - y) / WIDEST_AIM, -0.4, 0.4);
  }

  function decide(now, { balls, drops }) {
    const { paddle } = now;
    restingY = paddle.y - BALL_RADIUS;
    const falling = balls.filter((ball) => ball.dy > 0 && ticksDown(ball) > 0);
    // A ball that has bounced is judged afresh.
    guesses = guesses.filter(({ id }) => falling.some((ball) => ball.id === id));
    const [ball] = falling.sort((first, second) => ticksDown(first) - ticksDown(second));
    const prize = drops.find(({ y, bad }) => y > paddle.y - 90 && y < paddle.y && !bad);
    if (prize && (!ball || ticksDown(ball) * Math.hypot(ball.dx, ball.dy) > 300)) return prize.x;
    if (!ball) return undefined;
    const [left, span] = [now.left + BALL_RADIUS, now.right - now.left - 2 * BALL_RADIUS];
    const travel = ball.dx * ticksDown(ball);
    const unfolded = Math.abs(ball.x - left + travel) % (2 * span);
    const landing = left + (unfolded > span ? 2 * span - unfolded : unfolded);
    if (!guesses.some(({ id }) => id === ball.id)) {
      const aim = draw() < skill.aims ? aimAtBrick(now, landing) : 0;
      guesses.push({ id: ball.id, aim, fixed: normal(), travelled: normal() });
    }
    const { aim, fixed, travelled } = guesses.find(({ id }) => id === ball.id);
    return landing + fixed * skill.error + travelled * travel * skill.travelError - (aim * paddle.width) / 2;
  }

  return (game) => {
    if (tick++ % GLANCE_TICKS === 0) {
      const view = game.view();
      hand = view.paddle.x;
      sights.push(view);
      if (sights.length > skill.lateMs / TICK_MS / GLANCE_TICKS)
        target = decide(view, sights.shift()) ?? target;
    }
    // No hand is quite still, which keeps a ghost paddle there.
    const tremble = tick % 12 === 0 ? (hand > 200 ? -2 : 2) : 0;
    hand += clamp((target ?? hand) - hand, -skill.handSpeed, skill.handSpeed);
    return { x: hand + tremble, fire: tick % 60 === 0 };
  };
}

/** Plays a game of the library to its end, and gives its last view. `choose` gives a place in a gauntlet's offer. */
export function playOut(
  game,
  player,
  { choose = (_view) => 0, watch = (_view) => {}, mostSeconds = 3600 } = {},
) {
  for (let second = 0; second < mostSeconds; second += 0.5) {
    const view = game.view();
    if (view.phase === "over") break;
    watch(view);
    if (view.phase === "choosing") game.step({ choice: choose(view) });
    else for (let tick = 0; tick < 60; tick++) game.step(player(game));
  }
  return game.view();
}
