import { type Bounds, type Method, WORK_PER_SLICE } from "../problem/bounds.ts";
import { nameOf, type Shape } from "../problem/problem.ts";
import { compile, createMemory, instantiate } from "../problem/wasm.ts";
import { FOUND, PAUSED, type Plan, type ProofProgram, Tables, UNKNOWN } from "./tables.ts";

const NODES_PER_WORK = 32;
export const NODES_PER_SLICE = NODES_PER_WORK * WORK_PER_SLICE;
const MOST_CELLS = 16;
const MOST_BYTES = 64e6;

/** Tables that take a moment to build, for boards of up to 16 cells. Each shape's are kept for good. */
export function smallTables(plan: Plan): (shape: Shape) => Tables | undefined {
  const kept = new Map<string, Tables>();
  const start = <Program>(code: Uint8Array): Program => instantiate(compile(code), createMemory(MOST_BYTES));
  return (shape) => {
    if (shape.width * shape.height > MOST_CELLS) return undefined;
    const tables = kept.get(nameOf(shape)) ?? new Tables(() => plan(shape, start), iterateAlone);
    kept.set(nameOf(shape), tables);
    return tables;
  };
}

/** IDA* over `tables`, which must be built. Goes on until the bounds meet. */
export function* proveWithTables(tables: Tables, bounds: Bounds): Method {
  setUpBoard(tables.program, bounds, []);
  // Other searches share the program, so nothing in it outlasts a yield.
  const roots = copyStack(tables.program);
  bounds.raiseLowerBound(tables.program.lowerBound());
  while (!bounds.solution.optimal) yield* settleLowerBound(tables, bounds, roots);
}

/**
 * Finds a solution as short as the lower bound, or rules that out. A search remembers only the opening of
 * what it finds, so a far smaller one goes on from there.
 */
function* settleLowerBound({ program, iterate }: Tables, bounds: Bounds, roots: Uint8Array): Method {
  const moves: number[] = [];
  let length = bounds.solution.lowerBound;
  while (length > 0) {
    if (moves.length === 0) setStack(program, roots);
    else setUpBoard(program, bounds, moves);
    if (!(yield* countNodes(iterate(program, length), bounds))) break;
    for (let index = 0; program.slideAt(index) !== UNKNOWN; index++, length--) {
      const slide = program.slideAt(index);
      for (let count = slide >> 2; count > 0; count--) moves.push(slide & 3);
    }
  }
  if (length === 0) bounds.offer(Uint8Array.from(moves));
  else bounds.ruleOutLowerBound();
  yield 0;
}

function* countNodes(slices: Generator<number, boolean>, bounds: Bounds): Generator<number, boolean> {
  try {
    for (;;) {
      const { value, done } = slices.next();
      if (done) return value;
      bounds.nodes += value;
      yield Math.min(value / NODES_PER_WORK, WORK_PER_SLICE);
    }
  } finally {
    slices.return(false);
  }
}

export function* iterateAlone(program: ProofProgram, length: number): Generator<number, boolean> {
  for (;;) {
    const outcome = program.searchSlice(length, NODES_PER_SLICE);
    const nodes = copyStack(program);
    yield NODES_PER_SLICE - program.nodesLeft.value;
    setStack(program, nodes);
    if (outcome !== PAUSED) return outcome === FOUND;
  }
}

export function copyStack({ memory, stack, top }: ProofProgram): Uint8Array {
  return new Uint8Array(memory.buffer).slice(stack.value, top.value);
}

export function setStack(program: ProofProgram, nodes: Uint8Array): void {
  new Uint8Array(program.memory.buffer).set(nodes, program.stack.value);
  program.setTop(program.stack.value + nodes.length);
}

function setUpBoard(program: ProofProgram, { problem, path }: Bounds, opening: readonly number[]): void {
  program.startSolved(problem.gapHome);
  for (let index = path.length - 1; index >= 0; index--) program.play((path[index] ?? 0) ^ 1);
  for (const move of opening) program.play(move);
  program.stackRoot();
}
