import { Fragment, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";

type Reuse = (slot: number, stamp: string | number | undefined, make: () => VNode) => VNode;

/**
 * Preact skips a component that is the very object it drew last time. This keeps each slot's view until its
 * stamp or one of `shared` changes, so a move on a large board redraws a few tiles and not hundreds.
 * A view without a stamp is always made afresh.
 */
export function useReuse(shared: readonly unknown[]): Reuse {
  const kept = useMemo((): { stamp: unknown; view: VNode }[] => [], shared);
  return (slot, stamp, make) => {
    const last = kept[slot];
    if (last && stamp !== undefined && last.stamp === stamp) return last.view;
    // A plain element is compared again however old it is, hence the Fragment.
    const view = h(Fragment, { key: slot }, make());
    kept[slot] = { stamp, view };
    return view;
  };
}
