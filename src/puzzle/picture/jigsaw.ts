import { type Cell, columnOf, rowOf, type Size } from "../board/board.ts";
import { quantile, range, roughDecay, roughLog, sum } from "./figures.ts";
import { type Match, rankSwaps, swapped } from "./match.ts";
import type { Seams } from "./seams.ts";

/** For each place in the finished picture, the cell whose piece goes there. */
interface Layout {
  readonly cells: readonly Cell[];
  readonly gap: Cell;
  readonly cost: number;
}

/** The search's effort, in pieces tried from each corner. */
const TRIES = 100_000;
const MOST_GAPS = 3;
const MOST_RUNNERS_UP = 4;
/** These are all logarithms of odds. A layout that costs less than `DOUBT` more than the best may be the true one. */
const DOUBT = 3;
const ODD_GAP = 8;
const GAP_NOT_LAST = 2.8;
const IMPOSSIBLE = 8;
/** A seam that is this much worse than a side's best is plainly false, or lies on a line of the picture itself. */
const HOPELESS = 6;

/** Puts the pieces together so that the picture runs on across every seam. */
export function assemble(
  size: Size,
  seams: Seams,
  gapDoubts: readonly number[],
  isPossible: (homes: Cell[], gap: Cell) => boolean,
): Match {
  const count = gapDoubts.length;
  const doubtOf = (cell: Cell): number => gapDoubts[cell] ?? 0;
  const gaps = range(count)
    .filter((cell) => doubtOf(cell) < 1)
    .sort((first, second) => doubtOf(first) - doubtOf(second))
    .slice(0, MOST_GAPS);
  const homesOf = (cells: readonly Cell[]): Cell[] => range(count).map((cell) => cells.indexOf(cell));
  const judges = new Map<Cell, (cells: readonly Cell[]) => number>();
  const layouts = gaps.flatMap((gap): Layout[] => {
    const fair = { across: evenOut(seams.across, count, gap), down: evenOut(seams.down, count, gap) };
    const costOf = (cells: readonly Cell[]): number =>
      seamCost(size, fair, cells) + ODD_GAP * doubtOf(gap) + (cells.at(-1) === gap ? 0 : GAP_NOT_LAST);
    judges.set(gap, costOf);
    const found = range(4).flatMap((corner) => growFrom(corner, size, fair, TRIES / gaps.length));
    const improved = found
      .sort((one, other) => costOf(one) - costOf(other))
      .slice(0, 1)
      .flatMap((cells) => improve(size, cells, costOf));
    // A game deals only boards that can be solved.
    return [...found, ...improved].map((cells) => ({
      cells,
      gap,
      cost: costOf(cells) + (isPossible(homesOf(cells), gap) ? 0 : IMPOSSIBLE),
    }));
  });
  const [best = { cells: range(count), gap: 0, cost: 0 }, ...others] = layouts.sort(
    (one, other) => one.cost - other.cost,
  );
  const homes = homesOf(best.cells);
  const costOf = judges.get(best.gap) ?? (() => 0);
  const rivals = others.filter(({ cost }) => cost < best.cost + DOUBT);
  return {
    homes,
    gap: best.gap,
    rivals: runnersUp(best, others).map(({ cells }) => homesOf(cells)),
    swaps: rankSwaps(
      count,
      best.gap,
      (first, second) =>
        (costOf(swapped(best.cells, homes[first] ?? 0, homes[second] ?? 0)) - costOf(best.cells)) / DOUBT,
    ),
    unsure: range(count).filter((cell) =>
      rivals.some(
        ({ cells, gap }) => cells[homes[cell] ?? 0] !== cell || (gap === cell) !== (best.gap === cell),
      ),
    ),
  };
}

/** The next best layouts that differ from the best, and from each other, by more than a swap. */
function runnersUp(best: Layout, others: readonly Layout[]): Layout[] {
  const chosen = [best];
  for (const layout of others.filter(({ gap, cost }) => gap === best.gap && cost < best.cost + 2 * DOUBT)) {
    const isNew = chosen.every(
      ({ cells }) => cells.filter((cell, place) => cell !== layout.cells[place]).length > 2,
    );
    if (isNew && chosen.length <= MOST_RUNNERS_UP) chosen.push(layout);
  }
  return chosen.slice(1);
}

/**
 * Plain edges match everything fairly well and busy ones nothing very well, so each is measured against its own
 * best matches. The gap hides its piece: a seam with it counts as a middling true one. The figures are
 * those that best picked out true layouts in the tuning half of the benchmark.
 */
function evenOut(costs: Float32Array, count: number, gap: Cell): Float32Array {
  const pieces = range(count).filter((cell) => cell !== gap);
  const rivalsOf = (cell: Cell, at: (other: Cell) => number): { best: number; par: number } => {
    const rivals = pieces.filter((other) => other !== cell).map((other) => costs[at(other)] ?? 0);
    const best = Math.min(...rivals);
    return { best, par: best - 2 * roughLog(sum(rivals.map((cost) => roughDecay((cost - best) / 2)))) };
  };
  const asFirst = range(count).map((cell) => rivalsOf(cell, (other) => cell * count + other));
  const asSecond = range(count).map((cell) => rivalsOf(cell, (other) => other * count + cell));
  const middling = 3.2 + 0.31 * quantile(pieces.map((cell) => asFirst[cell]?.best ?? 0));
  return costs.map((cost, at) => {
    const [first, second] = [asFirst[Math.floor(at / count)], asSecond[at % count]];
    if (!first || !second || first === asFirst[gap] || second === asSecond[gap]) return middling;
    const excess = Math.max(0, cost - (first.best + second.best) / 2 - HOPELESS);
    return 0.83 * cost - 0.25 * (first.par + second.par) - 0.7 * excess;
  });
}

function seamCost({ width }: Size, { across, down }: Seams, cells: readonly Cell[]): number {
  const count = cells.length;
  let cost = 0;
  for (let place = 0; place < count; place++) {
    const cell = cells[place] ?? 0;
    if (place % width > 0) cost += across[(cells[place - 1] ?? 0) * count + cell] ?? 0;
    if (place >= width) cost += down[(cells[place - width] ?? 0) * count + cell] ?? 0;
  }
  return cost;
}

const LAYOUTS_KEPT = 30;

/** A beam search, row by row from one corner. Any corner may be all sky, and so a poor place to start. */
function growFrom(corner: number, size: Size, { across, down }: Seams, tries: number): Cell[][] {
  const { width, height } = size;
  const count = width * height;
  const breadth = Math.ceil((2 * tries) / (count * count));
  const [isMirrored, isFlipped] = [corner % 2 === 1, corner >= 2];
  let beam = [{ cells: [] as Cell[], cost: 0 }];
  const isUsed = new Uint8Array(count);
  for (let step = 0; step < count; step++) {
    const costs = new Float32Array(beam.length * count).fill(Number.POSITIVE_INFINITY);
    for (const [index, { cells, cost }] of beam.entries()) {
      isUsed.fill(0);
      for (const cell of cells) isUsed[cell] = 1;
      const beside = step % width > 0 ? cells[step - 1] : undefined;
      const above = step >= width ? cells[step - width] : undefined;
      for (let cell = 0; cell < count; cell++) {
        if (isUsed[cell]) continue;
        let total = cost;
        if (beside !== undefined)
          total += across[isMirrored ? cell * count + beside : beside * count + cell] ?? 0;
        if (above !== undefined) total += down[isFlipped ? cell * count + above : above * count + cell] ?? 0;
        costs[index * count + cell] = total;
      }
    }
    const worst = costs.toSorted()[Math.min(breadth, beam.length * (count - step)) - 1] ?? 0;
    const next: typeof beam = [];
    for (let at = 0; at < costs.length; at++) {
      const cost = costs[at] ?? 0;
      if (cost < worst || (cost === worst && next.length < breadth))
        next.push({ cells: [...(beam[Math.floor(at / count)]?.cells ?? []), at % count], cost });
    }
    beam = next;
  }
  const stepOf = (place: Cell): number =>
    (isFlipped ? height - 1 - rowOf(size, place) : rowOf(size, place)) * width +
    (isMirrored ? width - 1 - columnOf(size, place) : columnOf(size, place));
  return beam
    .sort((one, other) => one.cost - other.cost)
    .slice(0, LAYOUTS_KEPT)
    .map(({ cells }) => range(count).map((place) => cells[stepOf(place)] ?? 0));
}

/** Makes the best small change until none helps. Gives the result, and the best of the layouts next to it. */
function improve(size: Size, start: Cell[], costOf: (cells: readonly Cell[]) => number): Cell[][] {
  const ranked = neighboursOf(size, start)
    .map((cells) => ({ cells, cost: costOf(cells) }))
    .sort((one, other) => one.cost - other.cost);
  const [best] = ranked;
  if (best && best.cost < costOf(start) - 1e-4) return improve(size, best.cells, costOf);
  return [start, ...ranked.slice(0, 3 * LAYOUTS_KEPT).map(({ cells }) => cells)];
}

/** Two pieces swapped, or a band of rows or columns rolled round either way. */
function neighboursOf(size: Size, cells: readonly Cell[]): Cell[][] {
  const { width, height } = size;
  const found = range(cells.length).flatMap((second) =>
    range(second).map((first) => swapped(cells, first, second)),
  );
  const bands = (length: number): number[][] =>
    range(length).flatMap((last) => range(last + 1).map((first) => [first, last + 1]));
  const roll = (at: number, from: number, to: number, by: number): number =>
    from + ((at - from + by + to - from) % (to - from));
  for (const [top = 0, bottom = 0] of bands(height)) {
    for (const [left = 0, right = 0] of bands(width)) {
      if (bottom - top < height && right - left < width) continue;
      for (const [across = 0, down = 0] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        found.push(
          cells.map((cell, place) => {
            const [row, column] = [rowOf(size, place), columnOf(size, place)];
            if (row < top || row >= bottom || column < left || column >= right) return cell;
            return cells[roll(row, top, bottom, down) * width + roll(column, left, right, across)] ?? cell;
          }),
        );
      }
    }
  }
  return found;
}
