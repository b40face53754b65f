import * as v from "valibot";
import type { Size } from "../../../puzzle/board/board.ts";
import { Side } from "../../../puzzle/play/schemas.ts";
import { defineCollection } from "../../platform/storage/records.ts";
import type { Store } from "../../platform/storage/store.ts";
import { deletePhoto, keepPhoto, listPhotos, openPhoto } from "../photos/gallery.ts";
import { PICTURES } from "./built-in.ts";

const larger = (first: Size, second: Size): Size =>
  second.width * second.height > first.width * first.height ? second : first;

/** By picture, the largest board that it has been solved on. */
export const solvedPictures = defineCollection<Size>({
  name: "puzzle-solved-pictures",
  schema: v.object({ width: Side, height: Side }),
  merge: larger,
});

/** Marks a picture as solved. Resolves to the one to play next: in the gallery's order, and unsolved if any is. */
export async function markSolved(store: Store, id: string, { width, height }: Size): Promise<string> {
  const size = { width, height };
  await store.write((records) => records.update(solvedPictures, id, (known = size) => larger(known, size)));
  const solved = new Map(await store.list(solvedPictures));
  const own = (await listPhotos(store)).filter(([, { isOffered }]) => !isOffered);
  const ids = [...own.map(([each]) => each), ...PICTURES.map((each) => each.id)];
  const after = ids.indexOf(id) + 1;
  const queue = [...ids.slice(after), ...ids.slice(0, after)];
  return queue.find((each) => !solved.has(each)) ?? queue[0] ?? id;
}

/** Deletes a photo and its mark. Resolves to what puts both back. */
export async function discardPhoto(store: Store, id: string): Promise<() => Promise<void>> {
  const [open, size] = [await openPhoto(store, id), await store.get(solvedPictures, id)];
  await Promise.all([deletePhoto(store, id), store.write((records) => records.delete(solvedPictures, id))]);
  return async () => {
    if (open) await keepPhoto(store, open);
    await store.write((records) => records.put(solvedPictures, id, size));
  };
}
