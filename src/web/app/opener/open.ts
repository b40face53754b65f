import { decodeText } from "../../../core/decode-text.ts";
import { InputError } from "../../../core/errors.ts";
import { hashOf, pageAt } from "../../../core/routes.ts";
import { quote } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { MOST_RECORDING_BYTES } from "../../../replay/recording.ts";
import { type FileKind, handed } from "../../platform/opening.ts";
import { goTo, reopen, route } from "../../platform/router.ts";
import type { Services } from "../../platform/services.ts";
import { openRecording } from "../../puzzle/challenge/challenge.ts";
import { readFile } from "../../ui/files.tsx";
import { kindOf } from "./kinds.ts";

type Opener = (files: [File, ...File[]], services: Services) => unknown;

/** Leaves a page that is showing already as it is, with its game. */
const on =
  (page: "puzzle" | "puzzle/solve" | "lcd", kind: FileKind): Opener =>
  ([file]) => {
    const here = pageAt(route.peek().path);
    const isThere =
      here === page || (page === "puzzle" && (here === "puzzle/daily" || here === "puzzle/replay"));
    if (!isThere) goTo(hashOf(page));
    handed.value = { kind, file };
  };

const OPENERS: Readonly<Record<FileKind, Opener>> = {
  photo: (files, services) =>
    on(pageAt(route.peek().path) === "puzzle/solve" ? "puzzle/solve" : "puzzle", "photo")(files, services),
  sent: on("puzzle", "sent"),
  solves: on("puzzle", "solves"),
  trace: on("lcd", "trace"),
  recording: async ([file]) => openRecording(decodeText(await readFile(file, MOST_RECORDING_BYTES))),
  levels: async (files, services) =>
    (await import("../../breakout/levels/shelf.tsx")).importFiles(services, files),
  backup: async ([file], services) =>
    (await import("../backup/backup-file.ts")).openBackupFile(services, file),
};

/** What a page makes of a file of no known kind, so that its reader can say what is wrong with it. */
const USUAL_KINDS: Readonly<Record<string, FileKind>> = { puzzle: "photo", breakout: "levels", lcd: "trace" };

/** Takes files, or text with a link in it, to the page that opens them. Of several files, the first known one decides. */
export async function open(
  services: Services,
  what: readonly File[] | string,
  expected?: FileKind,
): Promise<void> {
  if (typeof what === "string") return openLink(what);
  const kinds = await Promise.all(what.map(kindOf));
  const kind = kinds.find(Boolean) ?? expected ?? USUAL_KINDS[route.peek().path[0] ?? ""];
  // Level sets are imported all at once, with a report on each file that is not one.
  const [first, ...rest] = kind === "levels" ? what : what.slice(Math.max(0, kinds.indexOf(kind)));
  if (!first) return;
  if (!kind)
    throw new InputError(
      t(
        "Tilecade cannot open {name}. It opens recordings, sent puzzles, photos, level sets, backups, csTimer files and LCD traces.",
        { name: quote(first.name) },
      ),
    );
  await OPENERS[kind]([first, ...rest], services);
}

/** Wherever a link's Tilecade is, it opens in this one. */
function openLink(text: string): void {
  if (text.includes("?r=")) openRecording(text);
  else reopen(/#\/\S*/.exec(text)?.[0]);
}
