export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (figures: readonly number[]): number =>
  figures.reduce((total, figure) => total + figure, 0);

/** The figure that `share` of them are below: the median, unless given. */
export function quantile(figures: ArrayLike<number>, share = 0.5): number {
  return Float32Array.from(figures).sort()[Math.floor(share * (figures.length - 1))] ?? 0;
}

/** Near enough to the logarithm, from square roots, on which all engines agree. */
export const roughLog = (figure: number): number =>
  16 * (Math.sqrt(Math.sqrt(Math.sqrt(Math.sqrt(figure)))) - 1);

/** Near enough to e to the power of minus `figure`, from 0 up. */
export function roughDecay(figure: number): number {
  let decay = 1 / (1 + figure / 32);
  for (let squarings = 0; squarings < 5; squarings++) decay *= decay;
  return decay;
}

export function leastBy<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}

/** Each figure as the mean of those within `radius` of it. */
export function blur(figures: Float32Array, radius: number): Float32Array {
  const blurred = new Float32Array(figures.length);
  let total = 0;
  for (let middle = -radius; middle < figures.length; middle++) {
    if (middle + radius < figures.length) total += figures[middle + radius] ?? 0;
    if (middle > radius) total -= figures[middle - radius - 1] ?? 0;
    if (middle >= 0)
      blurred[middle] =
        total / (Math.min(figures.length - 1, middle + radius) - Math.max(0, middle - radius) + 1);
  }
  return blurred;
}
