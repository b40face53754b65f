// Course work gives a start and a goal in one text.

import { t } from "../../core/words.ts";
import { type Board, isSolved, type Size } from "../board/board.ts";
import { GOAL_NAMES, type GoalName, goalBoard, isGoalName } from "../board/goal.ts";
import { checkLength, type Entry, readBoards } from "./boards.ts";

/** A board to solve, and the goal that its text gives it, if any. */
export type Task = Entry & { readonly goal?: GoalName | Board };

const NOUN = "(?:[ _-]?(?:state|board|position|config(?:uration)?))?(?:\\[\\d*\\]){0,2}";
const GOAL_LABEL = `\\b(?:goal|target|final|end|desired)${NOUN}["']? ?(?:[:=]|(?=[ \\t,;]*$))|[-=]>`;
/** At the start of a line it is a title like any other, and needs no cut. */
const LATER_START_LABEL = `(?<=[\\]),] ?["']?)(?:start|initial)${NOUN}["']? ?[:=]`;
const LABEL = new RegExp(`(?<goal>${GOAL_LABEL})|${LATER_START_LABEL}`, "gim");
/** What a label leaves of its line: "# ", "int ", `, "`. */
const LABELS_LEAD = /(?<=^|[\]),\r\n])[^\d\]),\r\n]{1,40}$/;

/** Every board of `text` that is to be solved. A goal belongs to the boards above it, unless it comes first. */
export function* readTasks(text: string, size?: Size): Generator<Task> {
  checkLength(text);
  const labels = [...text.matchAll(LABEL)];
  const tasks = labels.some(({ groups }) => groups?.goal) ? readLabelled(text, labels, size) : [];
  if (tasks.length > 0) return yield* tasks;

  const entries = readBoards(text, size);
  const first = [entries.next(), entries.next(), entries.next()].flatMap((step) =>
    step.done ? [] : [step.value],
  );
  const [start, end, more] = first;
  const goal = start && end && !more && unusualGoalOf(start, end);
  if (goal) return yield { ...start, goal };
  yield* first;
  yield* entries;
}

/** Nobody asks how to solve the snail itself: as the second of two boards, it is the goal of the first. */
function unusualGoalOf(start: Entry, end: Entry): Board | undefined {
  if ("error" in start || "error" in end || isSolved(end.board)) return undefined;
  const isEnd = (name: GoalName): boolean => `${goalBoard(name, start.board).tiles}` === `${end.board.tiles}`;
  return GOAL_NAMES.some(isEnd) ? end.board : undefined;
}

type Goal = GoalName | Entry;

function readLabelled(text: string, labels: readonly RegExpExecArray[], size: Size | undefined): Task[] {
  const goals: Goal[] = [];
  const starts: { entry: Entry; goalsAbove: number }[] = [];
  let linesAbove = 0;
  for (const [index, label] of [undefined, ...labels].entries()) {
    const part = text.slice(label ? label.index + label[0].length : 0, labels[index]?.index);
    const name = /^[ "']*([\w-]+)/.exec(part)?.[1]?.toLowerCase();
    const isNamed = label?.groups?.goal && isGoalName(name);
    if (isNamed) goals.push(name);
    let isGoalNext = label?.groups?.goal && !isNamed;
    for (const read of boardsOf(labels[index] ? part.replace(LABELS_LEAD, "") : part, size)) {
      const entry = { ...read, line: read.line + linesAbove };
      if (isGoalNext) goals.push(entry);
      else starts.push({ entry, goalsAbove: goals.length });
      isGoalNext = false;
    }
    linesAbove += part.match(/\r\n?|\n/g)?.length ?? 0;
  }
  if (goals.length === 0) return [];
  const lead = starts[0]?.goalsAbove ? 1 : 0;
  return starts.map(({ entry, goalsAbove }) =>
    withGoal(entry, goals[goals.length > 1 ? goalsAbove - lead : 0]),
  );
}

/** A part may hold nothing but a title. */
function boardsOf(part: string, size: Size | undefined): Entry[] {
  const hasTiles = /^[^#\n]*?(?:[\d_]\W+[\d_]|\d{4}|\b[a-z]\W+[a-z]\b)/im.test(part);
  return hasTiles ? [...readBoards(part, size)] : [];
}

function withGoal(entry: Entry, goal: Goal | undefined): Task {
  const { line, text } = entry;
  if (!goal) return { line, text, error: t("The other boards have a goal, but this one has none.") };
  if (isGoalName(goal)) return { ...entry, goal };
  if ("error" in goal)
    return {
      line,
      text,
      error: `${t("The goal on line {line} cannot be read.", { line: goal.line })} ${goal.error}`,
    };
  return { ...entry, goal: goal.board };
}
