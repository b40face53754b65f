import "./corners-sheet.css";
import { ScanSearch } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamp } from "../../../core/math.ts";
import { msg, t } from "../../../core/words.ts";
import type { Size } from "../../../puzzle/board/board.ts";
import {
  boxCorners,
  type Corners,
  isConvex,
  LARGEST_READ_SIDE,
  mapCorners,
  type Point,
  projectionOf,
} from "../../../puzzle/picture/corners.ts";
import { range } from "../../../puzzle/picture/figures.ts";
import { useServices } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { useJpegUrl } from "../photos/hooks.ts";
import { SideFields } from "../settings/side-fields.tsx";
import type { Framing, SolveModel } from "./model.ts";

const CORNER_NAMES = [
  msg("Top left corner"),
  msg("Top right corner"),
  msg("Bottom right corner"),
  msg("Bottom left corner"),
] as const;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** In fractions of the picture's long side. */
const KEY_STEP = 0.01;

function middleSquare({ width, height }: Size): Corners {
  const half = 0.38 * Math.min(width, height);
  return boxCorners(width / 2 - half, height / 2 - half, width / 2 + half, height / 2 + half);
}

export function CornersSheet({ model, framing }: { model: SolveModel; framing: Framing }): VNode {
  const { shot } = framing;
  const { notices } = useServices();
  const url = useJpegUrl(shot.jpeg);
  const [corners, setCorners] = useState(framing.corners ?? middleSquare(shot));
  const [size, setSize] = useState(framing.size ?? { width: 4, height: 4 });
  const frame = useRef<HTMLDivElement>(null);
  /** From the finger to the corner that it holds, which then stays in sight. */
  const grip = useRef<Point>({ x: 0, y: 0 });

  const move = (corner: Point, x: number, y: number): void => {
    const moved = mapCorners(corners, (each) =>
      each === corner ? { x: clamp(x, 0, shot.width), y: clamp(y, 0, shot.height) } : each,
    );
    if (isConvex(moved)) setCorners(moved);
  };
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left = 0, top = 0, width = 1 } = frame.current?.getBoundingClientRect() ?? {};
    return { x: ((clientX - left) * shot.width) / width, y: ((clientY - top) * shot.width) / width };
  };

  return (
    <Sheet
      title={t("Corners")}
      wide
      onClose={() => {
        model.framing.value = undefined;
      }}
    >
      <div class="corners">
        <p role="status">
          {framing.size
            ? t("Drag the rings to the outer corners of the tiles.")
            : t("No board was found in this picture. If there is one, drag the rings to its corners.")}
        </p>
        <div ref={frame} class="corners-frame" dir="ltr" style={{ "--shape": shot.width / shot.height }}>
          <img src={url} alt={t("Your picture")} draggable={false} />
          <Outline shot={shot} corners={corners} size={size} />
          {corners.map((corner, index) => (
            <button
              key={index}
              type="button"
              aria-label={t(CORNER_NAMES[index] ?? CORNER_NAMES[0])}
              style={{ left: `${(100 * corner.x) / shot.width}%`, top: `${(100 * corner.y) / shot.height}%` }}
              onPointerDown={(event) => {
                const { x, y } = pointOf(event);
                grip.current = { x: corner.x - x, y: corner.y - y };
                event.currentTarget.setPointerCapture(event.pointerId);
              }}
              onPointerMove={(event) => {
                const { x, y } = pointOf(event);
                if (event.currentTarget.hasPointerCapture(event.pointerId))
                  move(corner, x + grip.current.x, y + grip.current.y);
              }}
              onKeyDown={(event) => {
                const [way, step] = [ARROWS[event.key], KEY_STEP * Math.max(shot.width, shot.height)];
                if (!way) return;
                event.preventDefault();
                move(corner, corner.x + way.x * step, corner.y + way.y * step);
              }}
            />
          ))}
        </div>
        <div class="corners-size">
          <SideFields size={size} largest={LARGEST_READ_SIDE} onChange={setSize} />
        </div>
        <Button
          label={t("Read this board")}
          icon={ScanSearch}
          look="primary"
          onPress={() => notices.reportFailure(model.readWithin(shot, corners, size))}
        />
      </div>
    </Sheet>
  );
}

/** Dims what is outside the corners, and shows where the tiles would be. */
function Outline({
  shot: { width, height },
  corners,
  size,
}: {
  shot: Size;
  corners: Corners;
  size: Size;
}): VNode {
  const project = projectionOf(corners);
  const pathOf = (points: readonly Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
  const lines = [
    ...range(size.width + 1).map((column) => [
      project(column / size.width, 0),
      project(column / size.width, 1),
    ]),
    ...range(size.height + 1).map((row) => [project(0, row / size.height), project(1, row / size.height)]),
  ];
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path class="corners-shade" d={pathOf(boxCorners(0, 0, width, height)) + pathOf(corners)} />
      <path class="corners-lines" d={lines.map(pathOf).join("")} />
    </svg>
  );
}
