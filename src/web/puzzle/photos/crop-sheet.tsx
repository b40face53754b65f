import { Check, ScanSearch } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../../core/errors.ts";
import { hashOf } from "../../../core/routes.ts";
import { t } from "../../../core/words.ts";
import type { Size } from "../../../puzzle/board/board.ts";
import { goTo } from "../../platform/router.ts";
import { type Services, useServices } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { Cropper } from "./cropper.tsx";
import { keepPhoto, type OpenPhoto, openPhoto } from "./gallery.ts";
import { useJpegUrl } from "./hooks.ts";
import { photos } from "./photos.stored.ts";
import { readPhoto } from "./read-photo.ts";

interface CropSheetProps {
  /** A new file, or the id of a photo in the gallery. */
  source: File | string;
  board: Size;
  onUse: (id: string) => void;
  onClose: () => void;
}

async function load(source: File | string, { store, clock }: Services): Promise<OpenPhoto> {
  if (typeof source === "string") {
    const open = await openPhoto(store, source);
    if (!open) throw new InputError(t("That photo is no longer in the gallery."));
    return open;
  }
  const read = await readPhoto(source, clock.dateMs());
  // A photo that is chosen again keeps its crop.
  const { crop } = (await store.get(photos, read.id)) ?? read.photo;
  return { ...read, photo: { ...read.photo, crop } };
}

export function CropSheet({ source, board, onUse, onClose }: CropSheetProps): VNode {
  const services = useServices();
  const [open, setOpen] = useState<OpenPhoto>();
  useEffect(() => {
    let isWanted = true;
    setOpen(undefined);
    load(source, services).then(
      (loaded) => isWanted && setOpen(loaded),
      (error: unknown) => {
        if (!isWanted) return;
        services.notices.reportProblem(
          error instanceof InputError ? error.message : t("That file could not be opened."),
        );
        onClose();
      },
    );
    return () => {
      isWanted = false;
    };
  }, [source]);

  const use = async (cropped: OpenPhoto): Promise<void> => {
    await keepPhoto(services.store, cropped);
    onUse(cropped.id);
    onClose();
  };

  const solve = (file: File): void => {
    // The opener goes by the page that is showing.
    addEventListener("hashchange", () => services.open([file]), { once: true });
    goTo(hashOf("puzzle/solve"));
  };

  return (
    <Sheet title={t("Crop your photo")} onClose={onClose}>
      {open ? (
        <CropStep open={open} board={board} onUse={use} />
      ) : (
        <div class="crop">
          <p class="crop-stage" role="status">
            {t("Opening your photo…")}
          </p>
        </div>
      )}
      {open && typeof source !== "string" && (
        <Button
          label={t("It shows a puzzle: solve it")}
          icon={ScanSearch}
          look="quiet"
          onPress={() => solve(source)}
        />
      )}
    </Sheet>
  );
}

interface CropStepProps {
  open: OpenPhoto;
  board: Size;
  onUse: (cropped: OpenPhoto) => void;
}

function CropStep({ open, board, onUse }: CropStepProps): VNode {
  const { photo, jpeg } = open;
  const [crop, setCrop] = useState(photo.crop);
  const step = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => step.current?.querySelector<HTMLElement>(".crop-stage")?.focus(), []);
  return (
    <div ref={step} class="crop">
      <Cropper url={useJpegUrl(jpeg)} picture={photo} board={board} crop={crop} onChange={setCrop} />
      <Button
        label={t("Use this picture")}
        icon={Check}
        look="primary"
        onPress={() => onUse({ ...open, photo: { ...photo, crop } })}
      />
    </div>
  );
}
