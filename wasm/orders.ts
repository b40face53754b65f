// An order says which of a group's tiles is where, in reading order, whatever cells they fill.

const MOST_TILES = 6;
export const ORDERS = 720;

const reordered = memory.data(2 * MOST_TILES * MOST_TILES * ORDERS, 64);

/** Names the change of order when the tile in place `from` goes to place `to`. */
// @inline
export function reorderingOf(from: i32, to: i32): i32 {
  return (from * MOST_TILES + to) * ORDERS;
}

// @inline
export function reorder(order: i32, reordering: i32): i32 {
  return load<u16>(2 * (reordering + order), reordered);
}

export function prepareOrders(): void {
  for (let digits = 0; digits < 1 << (3 * MOST_TILES); digits++) {
    if (!isOrder(digits)) continue;
    for (let from = 0; from < MOST_TILES; from++) {
      for (let to = 0; to < MOST_TILES; to++) {
        store<u16>(
          2 * (reorderingOf(from, to) + rankOf(digits)),
          rankOf(moveDigit(digits, from, to)),
          reordered,
        );
      }
    }
  }
}

// While `reordered` is filled in, an order is spelled out as six octal digits.

function digitAt(digits: i32, place: i32): i32 {
  return (digits >> (3 * place)) & 7;
}

function isOrder(digits: i32): bool {
  let present = 0;
  for (let place = 0; place < MOST_TILES; place++) present |= 1 << digitAt(digits, place);
  return present === (1 << MOST_TILES) - 1;
}

function moveDigit(digits: i32, from: i32, to: i32): i32 {
  const rest = (digits & ((1 << (3 * from)) - 1)) | ((digits >> (3 * from + 3)) << (3 * from));
  return (
    (rest & ((1 << (3 * to)) - 1)) |
    (digitAt(digits, from) << (3 * to)) |
    ((rest >> (3 * to)) << (3 * to + 3))
  );
}

/** The sorted order has rank 0, and the orders of a smaller group come first, so all groups share one numbering. */
function rankOf(digits: i32): i32 {
  let rank = 0;
  for (let place = MOST_TILES - 1; place > 0; place--) {
    rank *= place + 1;
    for (let earlier = 0; earlier < place; earlier++)
      rank += i32(digitAt(digits, earlier) > digitAt(digits, place));
  }
  return rank;
}
