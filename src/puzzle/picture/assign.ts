import { range } from "./figures.ts";

/** For each row of a square table, a column of its own, at the least cost in all. This is the Hungarian method. */
export function assign(costs: readonly (readonly number[])[]): number[] {
  const count = costs.length;
  const rowPrices = new Float64Array(count);
  // Each row starts in one spare column, and pushes others along the cheapest path to a free one.
  const columns = range(count + 1).map((index) => ({
    index,
    price: 0,
    row: -1,
    slack: 0,
    isSeen: false,
    previous: -1,
  }));
  for (let row = 0; row < count; row++) {
    for (const column of columns) Object.assign(column, { slack: Number.POSITIVE_INFINITY, isSeen: false });
    let here = columns[count];
    if (here) here.row = row;
    while (here && here.row >= 0) {
      here.isSeen = true;
      let nearest: typeof here | undefined;
      for (const column of columns.filter(({ isSeen }) => !isSeen)) {
        const slack = (costs[here.row]?.[column.index] ?? 0) - (rowPrices[here.row] ?? 0) - column.price;
        if (slack < column.slack) Object.assign(column, { slack, previous: here.index });
        if (!nearest || column.slack < nearest.slack) nearest = column;
      }
      const step = nearest?.slack ?? 0;
      for (const column of columns) {
        if (column.isSeen) {
          rowPrices[column.row] = (rowPrices[column.row] ?? 0) + step;
          column.price -= step;
        } else column.slack -= step;
      }
      here = nearest;
    }
    for (; here && here.index < count; here = columns[here.previous])
      here.row = columns[here.previous]?.row ?? -1;
  }
  return range(count).map((row) => columns.findIndex((column) => column.row === row));
}
