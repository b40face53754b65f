import { signal } from "@preact/signals";
import { dateKey } from "../../core/calendar.ts";
import { msUntilMidnight } from "../../core/daily.ts";

export interface Clock {
  /** For timing. It runs on the scale of an event's `timeStamp`, and never jumps. */
  nowMs(): number;
  /** For dating: `Date.now()`. */
  dateMs(): number;
  /** The date on the player's own calendar: "2026-12-25". A view or effect that reads it follows it. */
  today(): string;
  /** How far the player's time zone is ahead of UTC. */
  zoneMinutes(): number;
  /** Returns what cancels it. */
  after(delayMs: number, run: () => void): () => void;
  /** Runs just before the next frame is painted, which a hidden tab puts off. Returns what cancels it. */
  requestFrame(run: (nowMs: number) => void): () => void;
}

/** A sleeping device stops its timers, and may wake with no event. */
const LONGEST_WAIT_MS = 30_000;

const today = signal(dateKey(new Date()));
let timer: ReturnType<typeof setTimeout> | undefined;

/** Brings `today` up to date, now and at each midnight. Call it again when the page wakes. */
export function followCalendar(): void {
  const now = new Date();
  today.value = dateKey(now);
  clearTimeout(timer);
  timer = setTimeout(followCalendar, Math.min(msUntilMidnight(now), LONGEST_WAIT_MS));
}

/** Runs once the next frame has been painted. Returns what cancels it. */
export function afterPaint(clock: Clock, run: () => void): () => void {
  let cancel = clock.requestFrame(() => {
    cancel = clock.after(0, run);
  });
  return () => cancel();
}

export const systemClock: Clock = {
  nowMs: () => performance.now(),
  dateMs: () => Date.now(),
  today() {
    // The signal is read for its subscribers. The answer is the device's, which is never behind.
    void today.value;
    return dateKey(new Date());
  },
  zoneMinutes: () => 0 - new Date().getTimezoneOffset(),
  after(delayMs, run) {
    const timer = setTimeout(run, delayMs);
    return () => clearTimeout(timer);
  },
  requestFrame(run) {
    const request = requestAnimationFrame(run);
    return () => cancelAnimationFrame(request);
  },
};
