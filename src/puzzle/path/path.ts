import { type Message, t } from "../../core/words.ts";
import { sayBringHome } from "../assist/lesson.ts";
import type { Board } from "../board/board.ts";
import { parseMoves } from "../board/parse-moves.ts";
import { tilesInOrder } from "../stages/lines.ts";
import { areHome, stagesOf } from "../stages/stages.ts";
import { CHAPTER_DATA, type ChapterData, type StepData } from "./chapters.ts";
import type { Exercise } from "./exercise.ts";

export interface Step extends Exercise {
  /** Counted from 1, along the whole path. */
  readonly number: number;
  readonly kind: "lesson" | "practice" | "problem";

  readonly idea: Message | undefined;
  readonly par: number;
}

export interface Chapter {
  readonly number: number;
  readonly title: Message;
  readonly steps: readonly Step[];
}

export const CHAPTERS: readonly Chapter[] = CHAPTER_DATA.map((chapter, index) => {
  const stepsBefore = CHAPTER_DATA.slice(0, index).flatMap(({ steps }) => steps).length;
  const steps = chapter.steps.map((step, at) => readStep(step, chapter, stepsBefore + at + 1));
  return { number: index + 1, title: chapter.title, steps };
});

export function findStep(number: number): { step: Step; chapter: Chapter } | undefined {
  for (const chapter of CHAPTERS) {
    const step = chapter.steps.find((each) => each.number === number);
    if (step) return { step, chapter };
  }
  return undefined;
}

function readStep({ board, tiles, par, idea, way }: StepData, { method }: ChapterData, number: number): Step {
  const side = board.split("/").length;
  const deal: Board = { width: side, height: side, tiles: board.split(/[ /]/).map(Number) };
  const exercise = { deal, method, goal: tilesInOrder(deal, method).slice(0, tiles) };
  const kind = idea ? "lesson" : way ? "problem" : "practice";

  return { ...exercise, number, kind, idea, par, way: way ? parseMoves(way) : undefined };
}

/** What is to be done, in a few words. */
export function taskOf({ deal, goal, method, kind, par }: Step): string {
  const isWhole = goal.length === deal.tiles.length - 1;
  if (kind === "problem")
    return isWhole
      ? t("Finish in {moves, plural, one {# move} other {# moves}}.", { moves: par })
      : t("Finish the top row in {moves, plural, one {# move} other {# moves}}.", { moves: par });
  if (isWhole) return t("Put the tiles in order.");
  const stages = stagesOf(deal, method);
  const index = stages.findIndex(({ tiles }) => tiles.at(-1) === goal.at(-1));
  if (stages[index]?.kind === "row")
    return index === 0 ? t("Finish the top row.") : t("Finish the second row.");
  if (stages[index]?.kind === "column")
    return areHome(deal, stages[0]?.tiles ?? [])
      ? t("Finish the left column.")
      : t("Finish the first fringe.");
  return sayBringHome(goal.filter((tile) => !areHome(deal, [tile])).map(String));
}
