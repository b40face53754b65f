// What the playing screen must know of photos. The rest loads when there is a photo to deal with.
import { signal } from "@preact/signals";

export const PHOTO_ID_PREFIX = "photo-";

/** Counts this tab's changes to the gallery, so that what shows a photo can follow them. */
export const galleryChanges = signal(0);

/** What the crop step is open for: a new file, or the id of a photo in the gallery. */
export const toCrop = signal<File | string | undefined>(undefined);

export const isChooserOpen = signal(false);
