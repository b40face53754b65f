import { instantiate, type Memory } from "../problem/wasm.ts";
import { copyStack, iterateAlone, NODES_PER_SLICE, setStack } from "./table-search.ts";
import { FOUND, type Iterate, type ProofProgram } from "./tables.ts";

// A long iteration is split into thousands of parts, each a node near the root, with the most promising first.
// Every thread claims the next part that is free. They share the tables and a ledger, and need no other messages.

/** Has another thread call `help(job)`. */
export type Helper = (job: Job) => void;

export interface Job {
  readonly module: object;
  readonly memory: Memory;
  readonly workspace: number;
  readonly length: number;
  readonly parts: Uint8Array;
  readonly ledger: BigInt64Array;
  /** For the node at the end of a solution. */
  readonly found: Uint8Array;
}

// The ledger's entries.
const CLAIMED = 0;
const FINISHED = 1;
const NODES = 2;
const STATE = 3;
const [SEARCHING, WRITING, SOLVED, STOPPED] = [0n, 1n, 2n, 3n];

/** A shorter iteration is over before the helpers would have started. */
const NODES_ALONE = 2 * NODES_PER_SLICE;
const ENOUGH_PARTS = 4000;

/** `moduleOf` gives that of the program, whose memory must be shared if there are helpers. */
export function iterateTogether(moduleOf: () => object, helpers: readonly Helper[]): Iterate {
  let workspaces: number[] | undefined;
  const allocate = (bytes: number): ArrayBufferLike =>
    new (helpers.length > 0 ? SharedArrayBuffer : ArrayBuffer)(bytes);

  return function* (program, length) {
    const roots = copyStack(program);
    const alone = iterateAlone(program, length);
    for (let nodes = 0; nodes < NODES_ALONE; ) {
      const { value, done } = alone.next();
      if (done) return value;
      nodes += value;
      yield value;
    }

    workspaces ??= helpers.map(() => program.allocateWorkspace());
    const parts = split(program, roots, length);
    const ledger = new BigInt64Array(allocate(BigInt64Array.BYTES_PER_ELEMENT * (STATE + 1)));
    const found = new Uint8Array(allocate(program.nodeBytes()));
    const job = { module: moduleOf(), memory: program.memory, workspace: 0, length, parts, ledger, found };
    const read = (entry: number): bigint => Atomics.load(ledger, entry);
    const mine = searchParts(program, job);
    try {
      for (const [index, helper] of helpers.entries()) helper({ ...job, workspace: workspaces[index] ?? 0 });
      // A part with a solution never counts as finished.
      while (read(STATE) !== SOLVED && Number(read(FINISHED)) * found.length < parts.length) {
        mine.next();
        yield Number(Atomics.exchange(ledger, NODES, 0n));
      }
      yield Number(read(NODES));
      setStack(program, found);
      return read(STATE) === SOLVED;
    } finally {
      Atomics.store(ledger, STATE, STOPPED);
    }
  };
}

export function help(job: Job): void {
  const program = instantiate<ProofProgram>(job.module, job.memory);
  program.useWorkspace(job.workspace);
  for (const _ of searchParts(program, job));
}

function* searchParts(program: ProofProgram, { length, parts, ledger, found }: Job): Generator<void, void> {
  while (Atomics.load(ledger, STATE) === SEARCHING) {
    const start = Number(Atomics.add(ledger, CLAIMED, 1n)) * found.length;
    if (start >= parts.length) return;
    setStack(program, parts.subarray(start, start + found.length));
    const slices = iterateAlone(program, length);
    let slice = slices.next();
    for (; !slice.done; slice = slices.next()) {
      Atomics.add(ledger, NODES, BigInt(slice.value));
      yield;
      if (Atomics.load(ledger, STATE) !== SEARCHING) return;
    }
    if (!slice.value) Atomics.add(ledger, FINISHED, 1n);
    else if (Atomics.compareExchange(ledger, STATE, SEARCHING, WRITING) === SEARCHING) {
      found.set(copyStack(program).subarray(-found.length));
      Atomics.store(ledger, STATE, SOLVED);
    }
  }
}

/** Expands `roots` breadth first until there are enough nodes, or one of them is a solution. */
function split(program: ProofProgram, roots: Uint8Array, length: number): Uint8Array {
  const bytes = program.nodeBytes();
  const nodesIn = (stack: Uint8Array): Uint8Array[] =>
    Array.from({ length: stack.length / bytes }, (_, index) =>
      stack.subarray(index * bytes, (index + 1) * bytes),
    );
  let layer = nodesIn(roots);
  for (let isSolved = false; layer.length > 0 && layer.length < ENOUGH_PARTS && !isSolved; ) {
    layer = layer.flatMap((node) => {
      setStack(program, node);
      if (program.searchSlice(length, 1) === FOUND) isSolved = true;
      return nodesIn(copyStack(program));
    });
  }
  const rated = layer.map((node) => {
    setStack(program, node);
    return { node, promise: program.promise() };
  });
  rated.sort((first, second) => second.promise - first.promise);
  const parts = new Uint8Array(rated.length * bytes);
  for (const [index, { node }] of rated.entries()) parts.set(node, index * bytes);
  return parts;
}
