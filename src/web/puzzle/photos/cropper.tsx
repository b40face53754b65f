import "./cropper.css";
import { ZoomIn, ZoomOut } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { t } from "../../../core/words.ts";
import type { Size } from "../../../puzzle/board/board.ts";
import { Button } from "../../ui/button.tsx";
import { type Crop, cropBox, MOST_ZOOM, moveCrop, type Offset } from "./crop.ts";

const MIDDLE: Offset = { x: 0, y: 0 };
const ZOOM_STEP = 1.2;
const PAN_STEP = 0.05;
const PANS: Readonly<Record<string, Offset>> = {
  ArrowLeft: { x: -PAN_STEP, y: 0 },
  ArrowRight: { x: PAN_STEP, y: 0 },
  ArrowUp: { x: 0, y: -PAN_STEP },
  ArrowDown: { x: 0, y: PAN_STEP },
};
const ZOOMS: Readonly<Record<string, number>> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

interface CropperProps {
  url: string;
  picture: Size;
  board: Size;
  crop: Crop;
  onChange: (change: (crop: Crop) => Crop) => void;
}

/** A picture that is moved and magnified behind a frame of the board's shape. */
export function Cropper({ url, picture, board, crop, onChange }: CropperProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const held = useRef(new Map<number, PointerEvent>()).current;
  const helpId = useId();
  const move = (from: Offset, to: Offset, factor: number): void =>
    onChange((before) => moveCrop(before, picture, board, { from, to, factor }));
  const zoom = (factor: number): void => move(MIDDLE, MIDDLE, factor);

  /** Where the midpoint of two pointers is in the frame. */
  const between = (first: MouseEvent, second: MouseEvent = first): Offset => {
    const { x, y, width, height } = frame.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return {
      x: ((first.clientX + second.clientX) / 2 - x) / width - 0.5,
      y: ((first.clientY + second.clientY) / 2 - y) / height - 0.5,
    };
  };

  const drag = (event: PointerEvent): void => {
    const before = held.get(event.pointerId);
    if (!before) return;
    held.set(event.pointerId, event);
    const other = [...held.values()].find((each) => each !== event);
    const spread = (from: PointerEvent): number =>
      other ? Math.max(1, Math.hypot(from.clientX - other.clientX, from.clientY - other.clientY)) : 1;
    move(between(before, other), between(event, other), spread(event) / spread(before));
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A pinch on a trackpad arrives as small steps of the wheel with Ctrl held.
    const notches =
      event.deltaMode === 0 ? event.deltaY / (event.ctrlKey ? 25 : 100) : Math.sign(event.deltaY);
    move(between(event), between(event), ZOOM_STEP ** -notches);
  };

  const press = (event: KeyboardEvent): void => {
    const [pan, factor] = [PANS[event.key], ZOOMS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(pan || factor)) return;
    event.preventDefault();
    move(MIDDLE, pan ?? MIDDLE, factor ?? 1);
  };

  const box = cropBox(crop, picture, board);
  return (
    <>
      <div
        class="crop-stage"
        dir="ltr"
        role="application"
        aria-label={t("Crop area")}
        aria-describedby={helpId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys move the picture
        tabIndex={0}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          held.set(event.pointerId, event);
        }}
        onPointerMove={drag}
        onLostPointerCapture={(event) => held.delete(event.pointerId)}
        onWheel={wheel}
        onKeyDown={press}
      >
        <div ref={frame} class="crop-frame" style={{ "--columns": board.width, "--rows": board.height }}>
          <img
            src={url}
            alt=""
            draggable={false}
            style={{
              width: `${(100 * picture.width) / box.width}%`,
              height: `${(100 * picture.height) / box.height}%`,
              translate: `${(-100 * box.left) / picture.width}% ${(-100 * box.top) / picture.height}%`,
            }}
          />
        </div>
      </div>
      <div class="crop-zoom">
        <Button label={t("Zoom out")} icon={ZoomOut} look="icon-only" onPress={() => zoom(1 / ZOOM_STEP)} />
        <input
          type="range"
          aria-label={t("Zoom")}
          aria-valuetext={`${Math.round(crop.zoom * 100)}%`}
          min={1}
          max={MOST_ZOOM}
          step={0.05}
          value={crop.zoom}
          onInput={(event) => zoom(event.currentTarget.valueAsNumber / crop.zoom)}
        />
        <Button label={t("Zoom in")} icon={ZoomIn} look="icon-only" onPress={() => zoom(ZOOM_STEP)} />
      </div>
      <p id={helpId} class="crop-help">
        {t(
          "Drag or use the arrow keys to move it. Pinch, scroll or press + and − to zoom. Your photo never leaves this device.",
        )}
      </p>
    </>
  );
}
