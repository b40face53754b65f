import { t } from "../core/words.ts";
import { replayBreakout } from "./breakout.ts";
import { contestOf } from "./contest.ts";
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

/** An answer is true only if the challenge that it holds is too. */
export function verify(recording: Recording): Verdict {
  const reached = REPLAYERS[recording.game](recording);
  return { reached, error: falseClaim(recording, reached) ?? falseAnswer(recording) };
}

function falseAnswer({ answers, ...answer }: Recording): string | undefined {
  if (!answers) return undefined;
  const { error } = verify(answers);
  if (error || contestOf(answers) === contestOf(answer)) return error;
  return t("This recording is false: it answers another game than the one that it plays.");
}
