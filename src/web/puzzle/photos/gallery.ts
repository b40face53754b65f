import type { Entry } from "../../platform/storage/records.ts";
import type { Store } from "../../platform/storage/store.ts";
import { type Bytes, type Photo, photoFiles, photos } from "./photos.stored.ts";

/** A photo with its pixels. */
export interface OpenPhoto {
  readonly id: string;
  readonly photo: Photo;
  readonly jpeg: Bytes;
}

export const jpegBlob = (bytes: Bytes): Blob => new Blob([bytes], { type: "image/jpeg" });

/** Newest first. */
export async function listPhotos(store: Store): Promise<Entry<Photo>[]> {
  return (await store.list(photos)).sort(([, first], [, second]) => second.addedMs - first.addedMs);
}

export function openPhoto(store: Store, id: string): Promise<OpenPhoto | undefined> {
  return store.read(async (records) => {
    const [photo, jpeg] = await Promise.all([records.get(photos, id), records.get(photoFiles, id)]);
    return photo && jpeg && { id, photo, jpeg };
  });
}

export function keepPhoto(store: Store, { id, photo, jpeg }: OpenPhoto): Promise<void> {
  const keptAtMs = store.clock.dateMs();
  return store.write((records) => {
    records.put(photoFiles, id, jpeg);
    records.put(photos, id, { ...photo, keptAtMs });
  });
}

/**
 * Stores a sent puzzle's photo outside the gallery, and clears away earlier ones that no game has `inPlay`.
 * Resolves to false if the gallery has it already.
 */
export function offerPhoto(
  store: Store,
  { id, photo, jpeg }: OpenPhoto,
  inPlay: ReadonlySet<string>,
): Promise<boolean> {
  return store.write(async (records) => {
    const known = await records.get(photos, id);
    if (known && !known.isOffered) return false;
    for (const [other, { isOffered }] of await records.list(photos)) {
      if (!isOffered || inPlay.has(other)) continue;
      records.put(photoFiles, other, undefined);
      records.put(photos, other, undefined);
    }
    records.put(photoFiles, id, jpeg);
    records.put(photos, id, { ...photo, isOffered: true });
    return true;
  });
}

export function acceptPhoto(store: Store, id: string): Promise<void> {
  return store.write((records) =>
    records.update(photos, id, (photo) => photo && { ...photo, isOffered: undefined }),
  );
}

export function deletePhoto(store: Store, id: string): Promise<void> {
  return store.write(async (records) => {
    await records.delete(photoFiles, id);
    await records.delete(photos, id);
  });
}
