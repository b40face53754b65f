import { expose } from "comlink";
import { decodeText } from "../../../core/decode-text.ts";
import { type Language, speak } from "../../../core/words.ts";
import { type ImportedSolve, readCsTimer } from "../../../puzzle/speed-solving/cstimer.ts";

/** The page would stall on taking all of a long history in one message. */
const SOLVES_A_BATCH = 5000;

let waiting: ImportedSolve[] = [];

const reader = {
  /** Gives what was skipped. */
  read(bytes: Uint8Array, language: Language): string[] {
    speak(() => language);
    const { solves, skipped } = readCsTimer(decodeText(bytes));
    waiting = solves;
    return skipped;
  },
  nextBatch: (): ImportedSolve[] => waiting.splice(0, SOLVES_A_BATCH),
};

export type TimerReader = typeof reader;
expose(reader);
