import { expect, it } from "vitest";
import { createBrowser } from "../../../../test/support/services.ts";
import { importBackup, makeBackup } from "../../app/backup/backup.ts";
import { goneIds } from "../../platform/storage/records.ts";
import { discardPhoto, markSolved, solvedPictures } from "../pictures/solved.stored.ts";
import { WHOLE_PICTURE } from "./crop.ts";
import { acceptPhoto, deletePhoto, keepPhoto, listPhotos, offerPhoto, openPhoto } from "./gallery.ts";
import { photoFiles, photos } from "./photos.stored.ts";

const COLLECTIONS = [goneIds, photos, photoFiles];
const photoOf = (id, addedMs = 1) => ({
  id,
  photo: { name: id, addedMs, width: 6, height: 4, crop: WHOLE_PICTURE, thumbnail: Uint8Array.of(1) },
  jpeg: Uint8Array.of(1, 2, 3),
});
const idsIn = async (store) => (await listPhotos(store)).map(([id]) => id);

it("lets no import bring back a deleted photo, though Undo can", async () => {
  const { store } = createBrowser().openTab();
  await keepPhoto(store, photoOf("photo-a"));
  await keepPhoto(store, photoOf("photo-b", 2));
  const backup = await makeBackup(store, COLLECTIONS);
  await deletePhoto(store, "photo-a");
  await importBackup(store, COLLECTIONS, backup);
  expect(await idsIn(store)).toEqual(["photo-b"]);
  expect(await store.get(photoFiles, "photo-a")).toBeUndefined();
  await keepPhoto(store, photoOf("photo-a"));
  expect(await idsIn(store)).toEqual(["photo-b", "photo-a"]);
});

it("marks a photo that could not be saved, backs it up, and saves it when it can", async () => {
  const browser = createBrowser();
  const { store } = browser.openTab();
  browser.failure = "full";
  await keepPhoto(store, photoOf("photo-a"));
  expect(store.isUnsaved(photos, "photo-a")).toBe(true);
  const elsewhere = createBrowser().openTab().store;
  await importBackup(elsewhere, COLLECTIONS, await makeBackup(store, COLLECTIONS));
  expect(await openPhoto(elsewhere, "photo-a")).toMatchObject(photoOf("photo-a"));

  browser.failure = undefined;
  await store.retry();
  expect(store.isUnsaved(photos, "photo-a")).toBe(false);
  expect(await idsIn(browser.openTab().store)).toEqual(["photo-a"]);
});

it("holds a sent puzzle's photo until no game needs it, unless the player keeps it", async () => {
  const { store } = createBrowser().openTab();
  const offer = (id, ...inPlay) => offerPhoto(store, photoOf(id), new Set(inPlay));
  await offer("photo-kept");
  await acceptPhoto(store, "photo-kept");
  await offer("photo-played");
  await offer("photo-left", "photo-played");
  expect(await offer("photo-new", "photo-played")).toBe(true);
  expect(await offer("photo-kept")).toBe(false);
  expect(await idsIn(store)).toEqual(["photo-kept", "photo-new", "photo-played"]);
  expect(await store.get(photoFiles, "photo-left")).toBeUndefined();
});

it("deletes a photo's solved mark with it, and Undo brings back both", async () => {
  const { store } = createBrowser().openTab();
  await keepPhoto(store, photoOf("photo-a"));
  await markSolved(store, "photo-a", { width: 3, height: 3 });
  const putBack = await discardPhoto(store, "photo-a");
  expect([await idsIn(store), await store.list(solvedPictures)]).toEqual([[], []]);
  await putBack();
  expect(await idsIn(store)).toEqual(["photo-a"]);
  expect(await store.get(solvedPictures, "photo-a")).toEqual({ width: 3, height: 3 });
});
