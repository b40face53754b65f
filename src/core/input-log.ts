/** Everything that a player does in one tick, packed into a whole number. Each game says how. */
export type TickInput = number;

/** The input of every tick so far, as runs of equal input. */
export type InputLog = [input: TickInput, ticks: number][];

export function appendInput(log: InputLog, input: TickInput): void {
  const last = log.at(-1);
  if (last?.[0] === input) last[1]++;
  else log.push([input, 1]);
}

export function* inputsOf(log: InputLog): Generator<TickInput, void> {
  for (const [input, ticks] of log) {
    for (let tick = 0; tick < ticks; tick++) yield input;
  }
}

export function countTicks(log: InputLog): number {
  return log.reduce((total, [, ticks]) => total + ticks, 0);
}
