import type { Shape } from "../problem/problem.ts";
import type { Global, Memory } from "../problem/wasm.ts";

/** What wasm/patterns and wasm/lines both export. */
export interface ProofProgram {
  readonly memory: Memory;
  readonly stack: Global;
  readonly top: Global;
  readonly nodesLeft: Global;
  allocateWorkspace(): number;
  useWorkspace(address: number): void;
  setTop(address: number): void;
  nodeBytes(): number;
  startSolved(gapHome: number): void;
  play(move: number): void;
  lowerBound(): number;
  stackRoot(): void;
  searchSlice(length: number, nodes: number): number;
  promise(): number;
  slideAt(index: number): number;
}

export const FOUND = 1;
export const PAUSED = 2;
export const UNKNOWN = -1;

/** A place in a program's memory, and how to make what belongs there. */
export interface Table {
  /** Tables of one name are the same. */
  readonly name: string;
  readonly address: number;
  readonly bytes: number;
  /** Yields the fraction done. It works in a memory of its own, so that its scratch space is freed. */
  build(): Generator<number, Uint8Array>;
}

/** A program that is set up for one shape, and can search once its tables are filled. */
export interface Layout {
  readonly program: ProofProgram;
  readonly tables: readonly Table[];
  /** Does a slice of whatever else must be prepared. Returns whether all of that is done. */
  prepareSlice(): boolean;
}

/** Describes tables of one kind for one shape. `start` makes the program that will search them. */
export type Plan = (shape: Shape, start: <Program>(code: Uint8Array) => Program) => Layout;

/** Keeps tables from one process to the next. */
export interface TableStore {
  /** Returns whether it has filled `bytes` with an undamaged table. */
  read(name: string, bytes: Uint8Array): boolean;
  write(name: string, bytes: Uint8Array): void;
}

/**
 * Searches the nodes on the program's stack for a solution of `length` moves. It yields the positions generated
 * in each slice, and returns whether it has left a solution on top of the stack.
 */
export type Iterate = (program: ProofProgram, length: number) => Generator<number, boolean>;

/** A program with its tables. Whatever is built is kept, so any number of callers can stop, resume or take turns. */
export class Tables {
  readonly iterate: Iterate;
  isBuilt = false;
  #program: ProofProgram | undefined;
  readonly #building: Iterator<number, void>;

  /** Even laying them out takes a while, so that waits for `build`. */
  constructor(layOut: () => Layout, iterate: Iterate, store?: TableStore) {
    this.iterate = iterate;
    this.#building = this.#fill(layOut, store);
  }

  get program(): ProofProgram {
    if (!this.#program) throw new Error("The tables are not built.");
    return this.#program;
  }

  /** Yields the fraction done. */
  *build(): Generator<number, void> {
    while (!this.isBuilt) {
      const { value, done } = this.#building.next();
      this.isBuilt = done === true;
      yield done ? 1 : value;
    }
  }

  *#fill(layOut: () => Layout, store?: TableStore): Generator<number, void> {
    const { program, tables, prepareSlice } = layOut();
    program.useWorkspace(program.allocateWorkspace());
    while (!prepareSlice()) yield 0;
    const allBytes = tables.reduce((sum, { bytes }) => sum + bytes, 0);
    let filledBytes = 0;
    for (const { name, address, bytes, build } of tables) {
      const place = new Uint8Array(program.memory.buffer, address, bytes);
      if (!store?.read(name, place)) {
        const steps = build();
        let step = steps.next();
        for (; !step.done; step = steps.next()) yield (filledBytes + step.value * bytes) / allBytes;
        place.set(step.value);
        store?.write(name, place);
      }
      filledBytes += bytes;
    }
    this.#program = program;
  }
}

/** Runs a program's builder to its end, and returns the table that it has made at `address`. */
export function* runBuilder(
  builder: { readonly memory: Memory; buildSlice(): number },
  address: number,
  bytes: number,
): Generator<number, Uint8Array> {
  for (let fraction = builder.buildSlice(); fraction < 1; fraction = builder.buildSlice()) yield fraction;
  return new Uint8Array(builder.memory.buffer, address, bytes);
}
