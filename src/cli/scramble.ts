import { randomUUID } from "node:crypto";
import type { Command } from "commander";
import { type Board, parseSize } from "../puzzle/board/board.ts";
import { GOAL_NAMES, goalBoard, isGoalName } from "../puzzle/board/goal.ts";
import { shuffle } from "../puzzle/board/shuffle.ts";
import { formatBoard } from "../puzzle/notation/notation.ts";
import { wholeNumber } from "./options.ts";
import { EXIT, print, warn } from "./output.ts";

interface ScrambleOptions {
  size?: string;
  count: number;
  seed?: string;
  goal: string;
  moves?: number;
}

const USUAL_SIZE = { width: 4, height: 4 };

export function addScramble(program: Command): void {
  program
    .command("scramble")
    .description("print uniformly random, solvable boards")
    .option("--size <WxH>", "width and height, each from 2 to 100 (default: the goal's, or 4x4)")
    .option("--count <n>", "how many boards", wholeNumber(1, 1_000_000_000), 1)
    .option("--seed <text>", "the same seed gives the same boards")
    .option("--goal <goal>", `${GOAL_NAMES.join(", ")} or any board`, "blank-last")
    .option(
      "--moves <n>",
      "deal boards whose shortest solution has exactly this many moves",
      wholeNumber(1, 1_000_000),
    )
    .action(scramble);
}

async function scramble({ count, moves, seed = randomUUID(), ...options }: ScrambleOptions): Promise<void> {
  const { parseGoal } = await import("../puzzle/notation/goal.ts");
  const size = options.size === undefined ? undefined : parseSize(options.size);
  const named = parseGoal(options.goal, size);
  const goal = goalBoard(named, size ?? (isGoalName(named) ? USUAL_SIZE : named));
  const deal = await dealerOf(goal, moves);
  for (let dealt = 0; dealt < count; dealt++) {
    const board = deal(`${seed}/${dealt}`);
    if (!board) {
      process.exitCode = EXIT.no;
      return warn(
        `No board that needs ${moves} moves was found. There are very few, or none: ask for fewer moves.`,
      );
    }
    await print(formatBoard(board));
  }
}

async function dealerOf(
  goal: Board,
  moves: number | undefined,
): Promise<(seed: string) => Board | undefined> {
  if (moves === undefined) return (seed) => shuffle(goal, seed, goal);
  const { dealAtDistance } = await import("../puzzle/solver/deal.ts");
  return (seed) => dealAtDistance(goal, moves, seed);
}
