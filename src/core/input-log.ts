import { InputError } from "./errors.ts";
import { quote } from "./text.ts";
import { t } from "./words.ts";

/** Everything that a player does in one tick, packed into a whole number. Each game says how. */
export type TickInput = number;

/** The input of every tick so far, as runs of equal input. */
export type InputLog = [input: TickInput, ticks: number][];

export function appendInput(log: InputLog, input: TickInput, ticks = 1): void {
  const last = log.at(-1);
  if (last?.[0] === input) last[1] += ticks;
  else log.push([input, ticks]);
}

export function* inputsOf(log: InputLog): Generator<TickInput, void> {
  for (const [input, ticks] of log) {
    for (let tick = 0; tick < ticks; tick++) yield input;
  }
}

export function countTicks(log: InputLog): number {
  return log.reduce((total, [, ticks]) => total + ticks, 0);
}

/** The first `ticks` of a log, and the rest. */
export function splitInputs(log: InputLog, ticks: number): [before: InputLog, after: InputLog] {
  const [before, after]: [InputLog, InputLog] = [[], []];
  let left = ticks;
  for (const [input, length] of log) {
    const taken = Math.min(length, left);
    if (taken > 0) before.push([input, taken]);
    if (taken < length) after.push([input, length - taken]);
    left -= taken;
  }
  return [before, after];
}

/**
 * Writes each run as its change from the run before, then "*ticks" if it lasts longer than one: "320*60 2 -1*5".
 * A moving pointer changes by little, so this compresses well.
 */
export function formatInputs(log: InputLog): string {
  return log
    .map(([input, ticks], run) => `${input - (log[run - 1]?.[0] ?? 0)}${ticks > 1 ? `*${ticks}` : ""}`)
    .join(" ");
}

/** `mostTicks` keeps a few characters from demanding an endless replay. */
export function parseInputs(text: string, mostTicks: number): InputLog {
  const log: InputLog = [];
  let input = 0;
  let total = 0;
  for (const [word] of text.matchAll(/\S+/g)) {
    const match = /^(-?\d{1,9})(?:\*([1-9]\d{0,14}))?$/.exec(word);
    input += Number(match?.[1]);
    if (!match || input < 0)
      throw new InputError(t("This recording is damaged: {text} is not an input.", { text: quote(word) }));
    const ticks = Number(match[2] ?? 1);
    total += ticks;
    if (total > mostTicks)
      throw new InputError(
        t("This recording is longer than the limit of {most, plural, one {# tick} other {# ticks}}.", {
          most: mostTicks,
        }),
      );
    log.push([input, ticks]);
  }
  return log;
}
