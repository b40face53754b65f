import { useEffect, useState } from "preact/hooks";

/** Keeps the screen lit while `isWanted`: a gamepad does not, nor does a finger that never lifts. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    // A page served over plain HTTP has no wake lock, and a low battery refuses one. Play goes on without.
    const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, [isWanted]);
}

/** Undefined where a page cannot fill the screen, as on an iPhone. */
export function useFullScreen(): { isOn: boolean; toggle(): void } | undefined {
  const [isOn, setIsOn] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = (): void => setIsOn(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  const toggle = (): void => {
    // A refusal leaves the page as it was, which says enough.
    (isOn ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => undefined);
  };
  return document.fullscreenEnabled ? { isOn, toggle } : undefined;
}
