import fc from "fast-check";
import { expect, it } from "vitest";
import { assign } from "./assign.ts";

const cheapest = ([row, ...rest], free) =>
  row
    ? Math.min(
        ...free.map(
          (column) =>
            row[column] +
            cheapest(
              rest,
              free.filter((other) => other !== column),
            ),
        ),
      )
    : 0;

it("finds an assignment as cheap as trying them all does", () => {
  const five = (item) => fc.array(item, { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(five(five(fc.integer({ min: -9, max: 9 }))), (costs) => {
      const columns = assign(costs);
      expect(columns.toSorted()).toEqual([0, 1, 2, 3, 4]);
      expect(columns.reduce((total, column, row) => total + costs[row][column], 0)).toBe(
        cheapest(costs, columns),
      );
    }),
  );
});
