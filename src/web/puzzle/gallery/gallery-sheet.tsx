import "./gallery.css";
import { Check, Crop, FileInput, ImagePlus, Trash2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { quote } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import type { Size } from "../../../puzzle/board/board.ts";
import { useStored } from "../../platform/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/files.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import type { SheetProps } from "../game/model.ts";
import { cropBox } from "../photos/crop.ts";
import { acceptPhoto, listPhotos } from "../photos/gallery.ts";
import { useJpegUrl } from "../photos/hooks.ts";
import { type Photo, photos, UNNAMED } from "../photos/photos.stored.ts";
import { PICTURES } from "../pictures/built-in.ts";
import { discardPhoto, solvedPictures } from "../pictures/solved.stored.ts";
import { choosePicture } from "./choose-picture.ts";

const nameOf = ({ name }: Photo): string => (name === UNNAMED ? t("Photo") : name);

/** The player's photos and the built-in pictures, each marked with the largest board that it was solved on. */
export function GallerySheet({
  model,
  onCrop,
  onClose,
}: SheetProps & { onCrop: (id: string) => void }): VNode {
  const { store, notices } = model.services;
  const { pictureId } = model.faces;
  const own = useStored(photos, listPhotos) ?? [];
  const solved = new Map(useStored(solvedPictures, () => store.list(solvedPictures)));
  const inPlay = own.find(([id]) => id === pictureId)?.[1];
  const tools = useRef<HTMLDivElement>(null);

  const showOnBoard = (id: string): void =>
    model.changeSettings(() => model.settings.change({ preset: "picture", pictureId: id }));
  // The button that has the focus is about to go.
  const keepFocus = (): void => tools.current?.querySelector("input")?.focus();

  async function remove(id: string, photo: Photo): Promise<void> {
    keepFocus();
    if (id === pictureId) showOnBoard(PICTURES[0].id);
    const putBack = await discardPhoto(store, id);
    const run = (): void => void putBack().then(() => id === pictureId && showOnBoard(id));
    notices.notify(t("Deleted {name}.", { name: quote(nameOf(photo)) }), {
      label: t("a deletion|Undo"),
      run,
    });
  }

  const card = (id: string, name: string, image: ComponentChildren): VNode => (
    <button
      key={id}
      type="button"
      aria-pressed={id === pictureId}
      onClick={() => {
        onClose();
        choosePicture(model, id);
      }}
    >
      {image}
      <bdi>{name}</bdi>
      <SolvedMark size={solved.get(id)} />
      {store.isUnsaved(photos, id) && <small>{t("Not saved")}</small>}
    </button>
  );
  const ids = [...own.map(([id]) => id), ...PICTURES.map(({ id }) => id)];

  return (
    <Sheet title={t("Gallery")} onClose={onClose}>
      <p class="soft">
        {t("{solved} of {count} solved. Your photos stay on this device.", {
          solved: ids.filter((id) => solved.has(id)).length,
          count: ids.length,
        })}
      </p>
      <fieldset class="gallery" aria-label={t("Pictures")}>
        {own.map(([id, photo]) => (
          <div key={id} class="gallery-photo">
            {card(id, nameOf(photo), <Thumbnail photo={photo} />)}
            <button
              type="button"
              class="gallery-delete"
              aria-label={t("Delete this photo")}
              title={t("Delete {name}", { name: quote(nameOf(photo)) })}
              onClick={() => remove(id, photo)}
            >
              <Trash2 size={26} aria-hidden="true" />
            </button>
            {photo.isOffered && (
              <Button
                label={t("Keep")}
                icon={Check}
                look="primary"
                onPress={() => void acceptPhoto(store, id).then(keepFocus)}
              />
            )}
          </div>
        ))}
        {PICTURES.map(({ id, name, url }) => card(id, name, <img src={url} alt="" />))}
      </fieldset>
      {own.some(([, { isOffered }]) => isOffered) && (
        <p class="soft">{t("A photo that was sent to you gives way to the next one, unless you keep it.")}</p>
      )}
      <div ref={tools} class="button-row gallery-tools">
        {inPlay && !inPlay.isOffered && (
          <Button label={t("Crop again")} icon={Crop} onPress={() => onCrop(pictureId)} />
        )}
        <FileButton label={t("Add a photo")} icon={ImagePlus} expects="photo" />
        <FileButton label={t("Open a sent puzzle")} icon={FileInput} expects="sent" />
      </div>
    </Sheet>
  );
}

function Thumbnail({ photo }: { photo: Photo }): VNode {
  const { left, top, width: side } = cropBox(photo.crop, photo, { width: 1, height: 1 });
  const percent = (pixels: number): string => `${(100 * pixels) / side}%`;
  const style = {
    left: percent(-left),
    top: percent(-top),
    width: percent(photo.width),
    height: percent(photo.height),
  };
  return (
    <span class="gallery-thumbnail">
      <img src={useJpegUrl(photo.thumbnail)} alt="" style={style} />
    </span>
  );
}

function SolvedMark({ size }: { size: Size | undefined }): VNode | null {
  if (!size) return null;
  const sides = `${size.width}×${size.height}`;
  return (
    <span class="gallery-solved">
      <Check size={14} strokeWidth={3} aria-hidden="true" />
      <span class="sr-only">, {t("solved on {size}", { size: sides })}</span>
      <span dir="ltr" aria-hidden="true">
        {sides}
      </span>
    </span>
  );
}
