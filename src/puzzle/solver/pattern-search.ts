import type { Size } from "../board.ts";
import { type OptimalProgram, tablesFor } from "./pattern-tables.ts";
import type { Path } from "./solution.ts";
import { type Method, type Standing, WORK_PER_SLICE } from "./standing.ts";

const FOUND = 1;
const PAUSED = 2;
const NODES_PER_WORK = 16;
const NODES_PER_SLICE = NODES_PER_WORK * WORK_PER_SLICE;

/** IDA* over pattern tables, which must be built. Goes on until the standing is proved. */
export function* proveWithTables(size: Size, standing: Standing): Method {
  const { program } = tablesFor(size);
  while (!standing.solution.optimal) {
    // Other searches share the program, so nothing in it outlasts a yield.
    setUpBoard(program, standing.path);
    standing.raiseLowerBound(program.lowerBound());
    if (standing.solution.optimal) return;

    const length = standing.solution.lowerBound;
    program.startIteration(length);
    let outcome = program.searchSlice(length, NODES_PER_SLICE);
    while (outcome === PAUSED) {
      const stack = new Uint8Array(program.memory.buffer.slice(program.stack.value, program.stackEnd()));
      yield WORK_PER_SLICE;
      new Uint8Array(program.memory.buffer).set(stack, program.stack.value);
      outcome = program.searchSlice(length, NODES_PER_SLICE);
    }
    if (outcome === FOUND) {
      standing.offer(Uint8Array.from({ length }, (_, index) => program.moveFromEnd(length - 1 - index)));
    } else {
      standing.ruleOutLowerBound();
    }
    yield (NODES_PER_SLICE - program.nodesLeft.value) / NODES_PER_WORK;
  }
}

function setUpBoard(program: OptimalProgram, solution: Path): void {
  program.startSolved();
  for (const move of solution.toReversed()) program.play(move ^ 1);
}
