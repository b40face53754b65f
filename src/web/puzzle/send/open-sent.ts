import { decodeText } from "../../../core/decode-text.ts";
import { InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { readFile } from "../../ui/files.tsx";
import type { PuzzleModel } from "../game/model.ts";
import { acceptPhoto, offerPhoto } from "../photos/gallery.ts";
import { readPhoto } from "../photos/read-photo.ts";
import { MOST_OPENED_BYTES, readSentFile } from "./sent-file.ts";

/** Starts the puzzle that a sent file holds. The whole file is checked before anything changes. */
export async function openSentFile(file: File, model: PuzzleModel): Promise<void> {
  const { store, clock, notices } = model.services;
  const { puzzle, jpeg } = readSentFile(decodeText(await readFile(file, MOST_OPENED_BYTES)), file.name);
  const start = (): void => {
    model.settings.chooseTiles(puzzle.tiles);
    model.playBoard(puzzle.board, { ...model.chosenFaces, message: puzzle.message || undefined });
    model.keepUnplayed();
  };
  if (!jpeg) return start();

  const open = await readPhoto(new File([jpeg], `${puzzle.name}.jpg`), clock.dateMs()).catch(() => {
    throw new InputError(
      t("{name} is damaged or incomplete. Ask for it to be sent again.", { name: quote(file.name) }),
    );
  });
  const inPlay = [model.faces, ...model.unfinished.map(({ game }) => game.faces)];
  const isNew = await offerPhoto(store, open, new Set(inPlay.map(({ pictureId }) => pictureId)));
  model.settings.change({ pictureId: open.id });
  start();
  const keep = { label: t("Keep it"), run: () => void acceptPhoto(store, open.id) };
  if (isNew) notices.notify(t("Add this photo to your gallery?"), keep);
}
