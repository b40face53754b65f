import { type Cell, formatSize } from "../../board/board.ts";
import { MOVES, NOWHERE, neighboursOf } from "../problem/grid.ts";
import { imageOf, type Shape, symmetriesOf } from "../problem/problem.ts";
import { compile, createMemory, instantiate } from "../problem/wasm.ts";
import { CODE } from "./patterns.generated.ts";
import { type Plan, type ProofProgram, runBuilder, type Table } from "./tables.ts";
import type { View } from "./views.ts";

/** What wasm/patterns/program.ts exports. */
interface PatternProgram extends ProofProgram {
  setUp(columns: number, rows: number, mostTiles: number): void;
  tableBytes(tiles: number): number;
  allocateTable(tiles: number): number;
  nameCell(cell: number, name: number): void;
  addGroup(view: number, group: number, table: number, homes: number, gapHome: number): void;
  prepareSlice(enoughSequences: number): number;
  startTable(homes: number, gapHome: number): number;
  buildSlice(): number;
}

/** A group, turned or mirrored so that all copies of it look the same. */
interface Pattern {
  /** Where each cell has gone. */
  readonly names: readonly Cell[];
  /** A bit for each tile's home. */
  readonly homes: number;
  /** A table knows only which pocket the gap is in. This is the first cell of the one that holds its home. */
  readonly gapHome: Cell;
}

const BUILDERS_OTHER_BYTES = 64e6;
/** The search takes this many views in one stride. If there are fewer, they repeat. */
const VIEWS = 4;

/** Tables for single-tile moves. The automaton that prunes the search is made from `sequences` move sequences. */
export function patternPlan(viewsOf: (shape: Shape) => readonly View[], sequences: number): Plan {
  return (shape, start) => {
    const views = viewsOf(shape);
    const program = start<PatternProgram>(CODE);
    program.setUp(shape.width, shape.height, Math.max(...views.flat().map((group) => group.length)));
    const tables = new Map<string, Table>();
    for (let view = 0; view < VIEWS; view++) {
      for (const [groupIndex, group] of views[view % views.length]?.entries() ?? []) {
        const pattern = patternOf(shape, group);
        const name = `stm-${formatSize(shape)}-${pattern.homes.toString(16)}-${pattern.gapHome}`;
        const bytes = program.tableBytes(group.length);
        const table = tables.get(name) ?? {
          name,
          bytes,
          address: program.allocateTable(group.length),
          build: () => build(shape, pattern, group.length, bytes),
        };
        tables.set(name, table);
        for (const [cell, to] of pattern.names.entries()) program.nameCell(cell, to);
        program.addGroup(view, groupIndex, table.address, pattern.homes, pattern.gapHome);
      }
    }
    return {
      program,
      tables: [...tables.values()],
      prepareSlice: () => program.prepareSlice(sequences) === 1,
    };
  };
}

function build(shape: Shape, pattern: Pattern, tiles: number, bytes: number): Generator<number, Uint8Array> {
  const builder = instantiate<PatternProgram>(compile(CODE), createMemory(2 * bytes + BUILDERS_OTHER_BYTES));
  builder.setUp(shape.width, shape.height, tiles);
  return runBuilder(builder, builder.startTable(pattern.homes, pattern.gapHome), bytes);
}

function patternOf(shape: Shape, group: readonly Cell[]): Pattern {
  const neighbours = neighboursOf(shape);
  const pocket = new Set([shape.gapHome]);
  for (const cell of pocket) {
    for (const next of neighbours.subarray(cell * MOVES, (cell + 1) * MOVES)) {
      if (next !== NOWHERE && !group.includes(next)) pocket.add(next);
    }
  }
  const copies = symmetriesOf(shape).map((symmetry) => {
    const turn = (cell: Cell): Cell => imageOf(shape, symmetry, cell);
    return {
      names: Array.from({ length: shape.width * shape.height }, (_, cell) => turn(cell)),
      homes: group.reduce((homes, cell) => homes | (1 << turn(cell)), 0),
      gapHome: Math.min(...[...pocket].map(turn)),
    };
  });
  return copies.reduce((first, next) =>
    (next.homes - first.homes || next.gapHome - first.gapHome) < 0 ? next : first,
  );
}
