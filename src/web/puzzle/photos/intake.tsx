import "./intake.css";
import { ImagePlus } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Size } from "../../../puzzle/board.ts";
import { FileButton, useDroppedFiles } from "../../ui/files.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { isChooserOpen, toCrop } from "./state.ts";

const CropSheet = lazy(() => import("./crop-sheet.tsx").then((module) => module.CropSheet));

function take(files: readonly File[]): void {
  toCrop.value = files.find((file) => file.type.startsWith("image/")) ?? files[0];
}

function close(): void {
  toCrop.value = undefined;
}

/** Takes a chosen, dropped or pasted photo through the crop step, and hands its id to `onChange`. */
export function PhotoIntake({
  size,
  onChange,
}: {
  size: Size;
  onChange: (id: string) => void;
}): VNode | null {
  useDroppedFiles(take);
  useLayoutEffect(() => close, []);
  const source = toCrop.value;
  return source ? <CropSheet source={source} board={size} onUse={onChange} onClose={close} /> : null;
}

export function PhotoInput(): VNode {
  // HEIC is offered even where it cannot be opened: a message says more than a greyed-out file.
  return <FileButton label="Choose a photo" icon={ImagePlus} accept="image/*,.heic,.heif" onFiles={take} />;
}

/** The playing screen's input. The chooser has its own, and two with one name would be ambiguous. */
export function PhotoButton({ compact }: { compact?: boolean }): VNode {
  return (
    <div class={compact ? "photo-button compact" : "photo-button"}>
      {!isChooserOpen.value && <PhotoInput />}
    </div>
  );
}
