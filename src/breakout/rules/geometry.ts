export interface Vector {
  x: number;
  y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Where bricks can stand. Cells are numbered in reading order. */
export interface Grid {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
}

export function boxOfCell(grid: Grid, cell: number): Box {
  const left = grid.left + (cell % grid.columns) * grid.cellWidth;
  const top = grid.top + Math.floor(cell / grid.columns) * grid.cellHeight;
  return { left, top, right: left + grid.cellWidth, bottom: top + grid.cellHeight };
}

export function centreOf({ left, top, right, bottom }: Box): Vector {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export const centreOfCell = (grid: Grid, cell: number): Vector => centreOf(boxOfCell(grid, cell));

export const cellsOfRow = ({ columns }: Grid, row: number): number[] =>
  Array.from({ length: columns }, (_, column) => row * columns + column);

/** The cell under a point of the arena. All that lies below the grid counts as one more row. */
export function cellAt({ left, top, columns, rows, cellWidth, cellHeight }: Grid, { x, y }: Vector): number {
  return Math.min(rows, Math.floor((y - top) / cellHeight)) * columns + Math.floor((x - left) / cellWidth);
}

/** The cells that `area` touches. Looking at only these keeps a tick's cost apart from the number of bricks. */
export function cellsWithin(grid: Grid, area: Box): number[] {
  const firstColumn = Math.max(0, Math.floor((area.left - grid.left) / grid.cellWidth));
  const lastColumn = Math.min(grid.columns - 1, Math.floor((area.right - grid.left) / grid.cellWidth));
  const firstRow = Math.max(0, Math.floor((area.top - grid.top) / grid.cellHeight));
  const lastRow = Math.min(grid.rows - 1, Math.floor((area.bottom - grid.top) / grid.cellHeight));
  const cells: number[] = [];
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) cells.push(row * grid.columns + column);
  }
  return cells;
}

/** The cells beside, above, below and diagonal to `cell`. */
export function cellsAround(grid: Grid, cell: number): number[] {
  const { left, top, right, bottom } = boxOfCell(grid, cell);
  const area = { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
  return cellsWithin(grid, area).filter((other) => other !== cell);
}

export function nearestFirst(grid: Grid, from: Vector, cells: readonly number[]): number[] {
  const away = (cell: number): number => {
    const { x, y } = centreOfCell(grid, cell);
    return (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y);
  };
  return cells
    .map((cell) => ({ cell, away: away(cell) }))
    .sort((first, second) => first.away - second.away || first.cell - second.cell)
    .map(({ cell }) => cell);
}
