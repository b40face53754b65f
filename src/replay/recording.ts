import * as v from "valibot";
import { openDocument } from "../core/check.ts";
import { refuseNewer, Version } from "../core/envelope.ts";
import { InputError } from "../core/errors.ts";
import { NameSchema } from "../core/names.ts";
import { packText, unpackText } from "../core/packing.ts";
import { hashOf } from "../core/routes.ts";
import { formatBytes, quote } from "../core/text.ts";
import { t } from "../core/words.ts";

const GAMES = ["puzzle", "breakout", "runner"] as const;

export type Result = Record<string, string | number | boolean>;

/** One game, as all three share it in links and files. */
export interface Recording {
  readonly game: (typeof GAMES)[number];
  /** The version of that game's rules under which it was played. */
  readonly rules: number;
  /** The setup and the inputs. Each game has its own fields, and checks them when it replays. */
  readonly play: unknown;
  /** What the player claims to have reached. */
  readonly result: Result;
  /** The name of whoever shared it, which may be empty. A game that was never shared has none. */
  readonly by?: string | undefined;
  /** The challenge that it answers. */
  readonly answers?: Recording | undefined;
}

export const MOST_RECORDING_BYTES = 8 * 1024 * 1024;

const FORMAT = "tilecade-recording";
const RECORDING = { version: 1, what: "recording" } as const;

const Header = v.object({ format: v.literal(FORMAT) });
export const RecordedGame = v.object({
  game: v.picklist(GAMES),
  rules: Version,
  play: v.unknown(),
  result: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  by: v.optional(NameSchema),
});
const Body = v.object({ ...RecordedGame.entries, answers: v.optional(RecordedGame) });

/** The text of a recording's file. */
export function formatRecording({ game, rules, play, result, by, answers }: Recording): string {
  return `${JSON.stringify({ format: FORMAT, version: RECORDING.version, game, rules, play, result, by, answers })}\n`;
}

export const pageOf = ({ game, answers }: Recording) => (answers ? "versus" : (`${game}/replay` as const));

/** What follows the site's address in a recording's link. */
export function linkHash(recording: Recording): string {
  return hashOf(pageOf(recording), { r: packText(formatRecording(recording)) });
}

/** Reads the text of a file, or a link. */
export function parseRecording(fileOrLink: string): Recording {
  if (fileOrLink.length > MOST_RECORDING_BYTES) {
    throw new InputError(
      t("This recording is larger than the limit of {size}.", { size: formatBytes(MOST_RECORDING_BYTES) }),
    );
  }
  const text = fileOrLink.trim();
  refuseBackup(text);
  if (text.startsWith("{")) return parseJson(text);
  // Mail and chat programs wrap long links over several lines.
  const packed = /\/(?:replay|versus)\?r=([\w-]*)/.exec(text.replace(/[\r\n]+/g, ""))?.[1];
  if (packed === undefined) throw notARecording();
  return unpackRecording(packed);
}

/** Reads the `r` of a link. */
export function unpackRecording(packed: string): Recording {
  return parseJson(unpackText(packed, MOST_RECORDING_BYTES));
}

function parseJson(text: string): Recording {
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    throw new InputError(t("This recording is cut short or damaged."));
  }
  if (!v.is(Header, document)) throw notARecording();
  return openDocument(document, RECORDING, Body);
}

export function checkRules(recording: Recording, newestKnown: number): void {
  refuseNewer(recording.rules, { ...RECORDING, version: newestKnown });
}

/** How the claimed result differs from the one that a replay reached. Undefined when it is true. */
export function falseClaim({ result }: Recording, reached: Result): string | undefined {
  const show = (source: Result, name: string): string =>
    Object.hasOwn(source, name) ? quote(String(source[name])) : "nothing";
  const name = Object.keys({ ...reached, ...result }).find((each) => result[each] !== reached[each]);
  if (name === undefined) return undefined;
  return t("This recording is false: for {field} it claims {claimed}, but its moves give {reached}.", {
    field: quote(name),
    claimed: show(result, name),
    reached: show(reached, name),
  });
}

export function expectTrue(recording: Recording, reached: Result): void {
  const reason = falseClaim(recording, reached);
  if (reason) throw new InputError(reason);
}

function refuseBackup(text: string): void {
  if (/^\s*\{\s*"format"\s*:\s*"tilecade-backup"/.test(text))
    throw new InputError(
      t('This is a backup, not a recording. Use "Import a backup" in Settings on the home screen.'),
    );
}

function notARecording(): InputError {
  return new InputError(t("This is not a Tilecade recording, or a link to one."));
}
