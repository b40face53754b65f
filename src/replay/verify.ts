import { replayBreakout } from "./breakout.ts";
import { replayPuzzle } from "./puzzle.ts";
import { falseClaim, type Recording, type Result } from "./recording.ts";
import { replayRunner } from "./runner.ts";

export interface Verdict {
  /** What the moves really give. */
  readonly reached: Result;
  /** Why the recording is false. Undefined when it is true. */
  readonly error: string | undefined;
}

const REPLAYERS: Readonly<Record<Recording["game"], (recording: Recording) => Result>> = {
  puzzle: replayPuzzle,
  breakout: replayBreakout,
  runner: replayRunner,
};

export function verify(recording: Recording): Verdict {
  const reached = REPLAYERS[recording.game](recording);
  return { reached, error: falseClaim(recording, reached) };
}
