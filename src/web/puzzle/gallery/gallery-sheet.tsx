import "./gallery.css";
import { Check, Crop, FileInput, ImagePlus, Trash2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { quote } from "../../../core/text.ts";
import type { Size } from "../../../puzzle/board/board.ts";
import { useStored } from "../../platform/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/files.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import type { SheetProps } from "../game/model.ts";
import { acceptPhoto, deletePhoto, keepPhoto, listPhotos, openPhoto } from "../photos/gallery.ts";
import { useJpegUrl } from "../photos/hooks.ts";
import { type Photo, photos } from "../photos/photos.stored.ts";
import { PICTURES } from "../pictures/built-in.ts";
import { solvedPictures } from "../pictures/solved.stored.ts";

/** The player's photos and the built-in pictures, each marked with the largest board that it was solved on. */
export function GallerySheet({
  model,
  onCrop,
  onClose,
}: SheetProps & { onCrop: (id: string) => void }): VNode {
  const { store, notices } = model.services;
  const { pictureId } = model.faces;
  const stored = useStored(photos, listPhotos) ?? [];
  const own = stored.filter(([id, { isOffered }]) => !isOffered || id === pictureId);
  const solved = new Map(useStored(solvedPictures, () => store.list(solvedPictures)));
  const inPlay = own.find(([id]) => id === pictureId)?.[1];
  const tools = useRef<HTMLDivElement>(null);

  const choose = (id: string): void =>
    model.changeSettings(() => model.settings.change({ preset: "picture", pictureId: id }));
  // The button that has the focus is about to go.
  const keepFocus = (): void => tools.current?.querySelector("input")?.focus();

  async function remove({ name }: Photo): Promise<void> {
    const open = await openPhoto(store, pictureId);
    keepFocus();
    choose(PICTURES[0].id);
    await deletePhoto(store, pictureId);
    const undo = open && {
      label: "Undo",
      run: () => void keepPhoto(store, open).then(() => choose(open.id)),
    };
    notices.notify(`Deleted ${quote(name)}.`, undo);
  }

  const card = (id: string, name: string, image: ComponentChildren): VNode => (
    <button
      key={id}
      type="button"
      aria-pressed={id === pictureId}
      onClick={() => {
        onClose();
        choose(id);
      }}
    >
      {image}
      <bdi>{name}</bdi>
      <SolvedMark size={solved.get(id)} />
      {store.isUnsaved(photos, id) && <small>Not saved</small>}
    </button>
  );
  const ids = [...own.map(([id]) => id), ...PICTURES.map(({ id }) => id)];

  return (
    <Sheet title="Gallery" onClose={onClose}>
      <p class="soft">
        {ids.filter((id) => solved.has(id)).length} of {ids.length} solved. Your photos stay on this device.
      </p>
      <fieldset class="gallery" aria-label="Pictures">
        {own.map(([id, photo]) => card(id, photo.name, <Thumbnail photo={photo} />))}
        {PICTURES.map(({ id, name, url }) => card(id, name, <img src={url} alt="" />))}
      </fieldset>
      {inPlay && (
        <div class="button-row gallery-tools">
          {inPlay.isOffered ? (
            <Button
              label="Keep this photo"
              icon={Check}
              look="primary"
              onPress={() => void acceptPhoto(store, pictureId).then(keepFocus)}
            />
          ) : (
            <Button label="Crop again" icon={Crop} onPress={() => onCrop(pictureId)} />
          )}
          <Button label="Delete this photo" icon={Trash2} onPress={() => remove(inPlay)} />
        </div>
      )}
      <div ref={tools} class="button-row gallery-tools">
        <FileButton label="Add a photo" icon={ImagePlus} expects="photo" />
        <FileButton label="Open a sent puzzle" icon={FileInput} expects="sent" />
      </div>
    </Sheet>
  );
}

function Thumbnail({ photo: { thumbnail, crop } }: { photo: Photo }): VNode {
  return (
    <img src={useJpegUrl(thumbnail)} alt="" style={{ objectPosition: `${crop.x * 100}% ${crop.y * 100}%` }} />
  );
}

function SolvedMark({ size }: { size: Size | undefined }): VNode | null {
  if (!size) return null;
  return (
    <span class="gallery-solved">
      <Check size={14} strokeWidth={3} aria-hidden="true" />
      <span class="sr-only">, solved on </span>
      {size.width}×{size.height}
    </span>
  );
}
