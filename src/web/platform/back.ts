import { useLayoutEffect, useRef } from "preact/hooks";
import { replaceHash, shownHash } from "./router.ts";

// While something is open, the history has one spare entry for this screen, so that Back pops it and stays here.
// It is left in place afterwards, because taking it away would race with a link that is being followed.
const SPARE = "spare";
const UNDER_SPARE = "under-spare";

const open: (() => void)[] = [];
let isOnSpare = history.state === SPARE;

function addSpare(): void {
  if (history.state === SPARE) return;
  history.replaceState(UNDER_SPARE, "");
  history.pushState(SPARE, "");
  isOnSpare = true;
}

addEventListener("popstate", () => {
  const hasPoppedSpare = isOnSpare && history.state === UNDER_SPARE;
  isOnSpare = history.state === SPARE;
  if (!hasPoppedSpare) return;
  replaceHash(shownHash());
  if (open.length > 1) addSpare();
  if (!closeTopmost()) history.back();
});

/** Whether the player has come back, or reloaded, to where something had been opened. */
export const wasLeftOpen = (): boolean => history.state === SPARE;

/** Returns whether anything was open. */
export function closeTopmost(): boolean {
  const close = open.at(-1);
  close?.();
  return close !== undefined;
}

/** While this component is shown, Back and Esc call `onClose` instead of leaving the screen. */
export function useBackToClose(onClose: () => void): void {
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    const close = (): void => latest.current();
    open.push(close);
    addSpare();
    return () => void open.splice(open.indexOf(close), 1);
  }, []);
}
