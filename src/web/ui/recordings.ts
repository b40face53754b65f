import { dateKey } from "../../core/calendar.ts";
import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/routes.ts";
import { formatRecording, linkHash, type Recording, unpackRecording } from "../../replay/recording.ts";
import { type Route, reopen } from "../platform/router.ts";
import type { Shareable } from "./share-sheet.tsx";

/** Browsers refuse an address of 2 MB. */
const LONGEST_HASH = 1_000_000;

let fromFile: Recording | undefined;

export function showRecording(recording: Recording): void {
  fromFile = recording;
  // In the address, it survives a reload and Back.
  const hash = linkHash(recording);
  reopen(hash.length > LONGEST_HASH ? hashOf(`${recording.game}/replay`) : hash);
}

/** The recording that a replay page is to show: its link's, or else the file opened last. */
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
