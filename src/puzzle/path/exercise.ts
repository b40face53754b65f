import { follow } from "../assist/guide.ts";
import { type Lesson, nextLesson, type Target } from "../assist/lesson.ts";
import { type Board, type Cell, gapOf } from "../board/board.ts";
import { applySlide, cellsMovedBy, countTileMoves, type Slide } from "../board/slide.ts";
import type { Attempt } from "../play/attempt.ts";
import { type Game, playInGame, startGame } from "../play/game.ts";
import type { Method } from "../stages/lines.ts";
import { taughtWay } from "../stages/method.ts";

/** A board of which some tiles are to be brought home: a step of the path, or a case of a drill. */
export interface Exercise {
  readonly deal: Board;
  /** It is won when these are home. Those that start there count too. */
  readonly goal: readonly number[];
  readonly method: Method;
  /** With this, hints lead along it. Without, they teach the method. */
  readonly way?: readonly Slide[] | undefined;
}

export interface Tip {
  readonly slide: Slide;
  /** The one to tap. */
  readonly tile: number;
  readonly why: string | undefined;
  readonly targets: readonly Target[];
  /** The cells to tap in turn, from `tile` as far as one that `why` speaks of. The gap walks through them. */
  readonly walk: readonly Cell[];
}

export function startExercise(
  { deal, goal }: Exercise,
  slides: readonly Slide[] = [],
  wasHelped = false,
): Game {
  const start = startGame("single", [deal], wasHelped ? "helped" : "practice", goal);
  return slides.reduce((game, slide) => playInGame(game, slide, 0), start);
}

/** The next slide, wherever the player has got to. */
export function tipFor(exercise: Exercise, attempt: Attempt): Tip | undefined {
  const { board } = attempt;
  const way = wayOn(exercise, attempt);
  const lesson = way ? undefined : nextLesson(board, String, exercise.method);
  const [slide] = way ?? lesson?.slides ?? [];
  const tile = slide && board.tiles[cellsMovedBy(board, slide)?.at(-1) ?? -1];
  if (!slide || !tile) return undefined;
  const walk = lesson ? walkOf(board, lesson) : [];
  return { slide, tile, why: lesson?.why, targets: lesson?.targets ?? [], walk };
}

/** Back to the exercise's own way and along it, unless the player has strayed so far that the method is quicker. */
function wayOn({ way, method, goal }: Exercise, { board, moves }: Attempt): readonly Slide[] | undefined {
  if (!way) return undefined;
  const { plan } = follow({ played: [], plan: way, lowerBound: 0 }, moves);
  return countTileMoves(plan) <= taughtWay(board, method, goal).length ? plan : undefined;
}

function walkOf(board: Board, { slides, targets }: Lesson): Cell[] {
  const walk = [gapOf(board)];
  let position = board;
  for (const slide of slides) {
    position = applySlide(position, slide) ?? position;
    const cell = gapOf(position);
    if (walk.includes(cell)) break;
    walk.push(cell);
    if (targets.some(({ tile }) => tile === board.tiles[cell])) break;
  }
  return walk.slice(1);
}
