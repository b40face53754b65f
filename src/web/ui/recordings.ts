import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/routes.ts";
import { t } from "../../core/words.ts";
import { linkHash, pageOf, type Recording, unpackRecording } from "../../replay/recording.ts";
import { type Route, reopen } from "../platform/router.ts";

/** Browsers refuse an address of 2 MB. */
const LONGEST_HASH = 1_000_000;

let fromFile: Recording | undefined;

export function showRecording(recording: Recording): void {
  fromFile = recording;
  // In the address, it survives a reload and Back.
  const hash = linkHash(recording);
  reopen(hash.length > LONGEST_HASH ? hashOf(pageOf(recording)) : hash);
}

/** The recording that a replay page is to show: its link's, or else the file opened last. */
export function recordingOf({ path, query }: Route): Recording {
  const packed = query.get("r");
  const recording = packed === null ? fromFile : unpackRecording(packed);
  if (!recording)
    throw new InputError(
      t("This link holds no recording. A recording's file is opened from the home screen."),
    );
  if (pageOf(recording) !== path.join("/"))
    throw new InputError(t("This link holds a recording of another game."));
  return recording;
}
