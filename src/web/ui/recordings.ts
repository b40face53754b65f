import { dateKey } from "../../core/calendar.ts";
import { decodeText } from "../../core/decode-text.ts";
import { InputError } from "../../core/errors.ts";
import {
  formatRecording,
  linkHash,
  MOST_RECORDING_BYTES,
  parseRecording,
  type Recording,
  refuseBackup,
  unpackRecording,
} from "../../replay/recording.ts";
import { goTo, type Route } from "../platform/router.ts";
import { readFile } from "./files.tsx";
import type { Shareable } from "./share-sheet.tsx";

/** Browsers refuse an address of 2 MB. */
const LONGEST_HASH = 1_000_000;

let fromFile: Recording | undefined;

export async function openRecordingFile(file: File): Promise<void> {
  refuseBackup(await file.slice(0, 100).text());
  const text = decodeText(await readFile(file, MOST_RECORDING_BYTES));
  const slidySim = (await import("../../replay/slidysim.ts")).slidySimPayload(text);
  if (slidySim) return goTo(`#/puzzle/replay?r=${slidySim}`);
  fromFile = parseRecording(text);
  // In the address, it survives a reload and Back.
  const hash = linkHash(fromFile);
  goTo(hash.length > LONGEST_HASH ? `#/${fromFile.game}/replay` : hash);
}

/** The recording that a `#/GAME/replay` route is to show: its link's, or else the file opened last. */
export function recordingOf({ path, query }: Route): Recording {
  const packed = query.get("r");
  const recording = packed === null ? fromFile : unpackRecording(packed);
  if (!recording)
    throw new InputError("This link holds no recording. A recording's file is opened from the home screen.");
  if (recording.game !== path[0]) throw new InputError("This link holds a recording of another game.");
  return recording;
}

export function shareable(recording: Recording): Shareable {
  const name = `${recording.game}-${dateKey(new Date())}.tilecade`;
  return { hash: linkHash(recording), file: { name, text: formatRecording(recording) } };
}
