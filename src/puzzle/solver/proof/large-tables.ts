import { nameOf, type Shape } from "../problem/problem.ts";
import type { Metric } from "../problem/solution.ts";
import { compile, createMemory, instantiate } from "../problem/wasm.ts";
import { linePlan } from "./line-tables.ts";
import { patternPlan } from "./pattern-tables.ts";
import { type Layout, type Plan, type TableStore, Tables } from "./tables.ts";
import { type Helper, iterateTogether } from "./team.ts";
import { type Pictures, viewsOf } from "./views.ts";

/** Raise this when a table of the same name would hold other bytes. */
export const TABLE_VERSION = 1;

/** Compact groups bound best. On 5x5 they are Korf and Felner's four blocks, wound round the middle. */
const LARGE: Pictures = {
  "4x4-15": ["aaaa/aaaa/bbbb/bbb."],
  "4x4-14": ["aaaa/aaaa/bbbb/bb.b", "aabb/aabb/aabb/aa.b"],
  "4x4-10": ["aaaa/aaaa/bb.b/bbbb"],
  "5x5-24": ["aaabb/aaabb/ddcbb/ddccc/ddcc.", "aabbb/aabbb/aacdd/cccdd/ccdd."],
  "5x5-23": ["aaabb/aaabb/ddcbb/ddccc/ddc.c", "aabbb/aabbb/aaddd/cccdd/ccc.d"],
  "5x5-22": ["aaabb/aaabb/ddcbb/ddccc/dd.cc", "aabbb/aabbb/aacdd/cccdd/cc.dd"],
  "5x5-18": ["aaabb/aaabb/ddcbb/ddc.c/ddccc"],
  "5x5-17": ["aaabb/aaabb/ddcbb/dd.cc/ddccc", "aabbb/aabbb/aacdd/cc.dd/cccdd"],
  "5x5-12": ["aaabb/aaabb/dd.bb/ddccc/ddccc"],
};

const cellsOf = ({ width, height }: Shape): number => width * height;

/** Smaller boards are proved as quickly with the small tables. */
const FEWEST_CELLS = 15;
const PLANS: Readonly<Record<Metric, { mostCells: number; plan: Plan }>> = {
  stm: {
    mostCells: 25,
    plan: patternPlan((shape) => viewsOf(shape, LARGE, cellsOf(shape) <= 16 ? 8 : 6), 1 << 18),
  },
  mtm: { mostCells: 16, plan: linePlan(135e6) },
};
const MOST_BYTES = 2e9;

/** Tables that take many seconds to build. Only the latest shape's stay in memory. */
export class LargeTables {
  readonly #store: TableStore | undefined;
  readonly #helpers: readonly Helper[];
  #latest: { name: string; tables: Tables } | undefined;

  constructor(store?: TableStore, helpers: readonly Helper[] = []) {
    this.#store = store;
    this.#helpers = helpers;
  }

  for(shape: Shape, metric: Metric): Tables | undefined {
    const { mostCells, plan } = PLANS[metric];
    if (cellsOf(shape) < FEWEST_CELLS || cellsOf(shape) > mostCells) return undefined;
    const name = `${metric}-${nameOf(shape)}`;
    if (this.#latest?.name !== name) this.#latest = { name, tables: this.#create(plan, shape) };
    return this.#latest.tables;
  }

  #create(plan: Plan, shape: Shape): Tables {
    const isShared = this.#helpers.length > 0;
    let module = {};
    const layOut = (): Layout =>
      plan(shape, (code) => {
        module = compile(isShared ? forSharedMemory(code) : code);
        return instantiate(module, createMemory(MOST_BYTES, isShared));
      });
    return new Tables(
      layOut,
      iterateTogether(() => module, this.#helpers),
      this.#store,
    );
  }
}

const MEMORY_IMPORT = [..."\x03env\x06memory\x02"].map((character) => character.charCodeAt(0));
const SHARED_FLAG = 2;

/** The programs use no atomic instruction, so they take shared memory once one bit of their import says so. */
function forSharedMemory(code: Uint8Array): Uint8Array {
  const start = code.findIndex((_, at) => MEMORY_IMPORT.every((byte, index) => code[at + index] === byte));
  const flags = start + MEMORY_IMPORT.length;
  return code.with(flags, (code[flags] ?? 0) | SHARED_FLAG);
}
