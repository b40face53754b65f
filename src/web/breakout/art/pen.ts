import type { LucideIcon } from "lucide-preact";
import { h, render } from "preact";

export type Pen = CanvasRenderingContext2D;

export interface Size {
  readonly width: number;
  readonly height: number;
}

const ICON_GRID = 24;

/** An icon's outline, so that the canvas shows the same icon set as the buttons. */
export function traceIcon(icon: LucideIcon): Path2D {
  const holder = document.createElement("div");
  render(h(icon, {}), holder);
  const outline = new Path2D();
  for (const shape of holder.querySelectorAll("svg > *")) {
    if (shape instanceof SVGCircleElement) {
      const circle = new Path2D();
      circle.arc(shape.cx.baseVal.value, shape.cy.baseVal.value, shape.r.baseVal.value, 0, Math.PI * 2);
      outline.addPath(circle);
    } else if (shape instanceof SVGLineElement) {
      outline.moveTo(shape.x1.baseVal.value, shape.y1.baseVal.value);
      outline.lineTo(shape.x2.baseVal.value, shape.y2.baseVal.value);
    } else outline.addPath(new Path2D(shape.getAttribute("d") ?? ""));
  }
  return outline;
}

/** Wipes the canvas, and the pen's transform with it. */
export function clear(pen: Pen): void {
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
}

/** Strokes an icon, `size` across, centred on the origin. */
export function drawIcon(pen: Pen, outline: Path2D, size: number, colour: string): void {
  pen.save();
  pen.scale(size / ICON_GRID, size / ICON_GRID);
  pen.translate(-ICON_GRID / 2, -ICON_GRID / 2);
  stroke(pen, outline, colour, 2.8);
  pen.restore();
}

export function stroke(pen: Pen, outline: Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.stroke(outline);
}

export function fill(pen: Pen, outline: Path2D, paint: string | CanvasGradient): void {
  pen.fillStyle = paint;
  pen.fill(outline);
}

/** Fills `outline`, which is centred on the origin, as if lit from above. */
export function fillGlossy(pen: Pen, outline: Path2D, height: number, colour: string): void {
  const sheen = pen.createLinearGradient(0, -height / 2, 0, height / 2);
  sheen.addColorStop(0, "#ffffff70");
  sheen.addColorStop(0.35, "#ffffff08");
  sheen.addColorStop(1, "#20004040");
  fill(pen, outline, colour);
  fill(pen, outline, sheen);
}

/** Fills `outline` with light that spreads `reach` units past it. */
export function fillGlowing(pen: Pen, outline: Path2D, colour: string, reach: number): void {
  pen.save();
  pen.shadowColor = colour;
  // Blur is in pixels, whatever the transform.
  pen.shadowBlur = reach * pen.getTransform().a;
  fill(pen, outline, colour);
  pen.restore();
}

export function roundedBar({ width, height }: Size, radius: number): Path2D {
  const outline = new Path2D();
  outline.roundRect(-width / 2, -height / 2, width, height, radius);
  return outline;
}

export function disc(x: number, y: number, radius: number): Path2D {
  const outline = new Path2D();
  outline.arc(x, y, radius, 0, Math.PI * 2);
  return outline;
}

export const fontOf = (size: number): string => `800 ${size}px Outfit, system-ui, sans-serif`;

export function writeCentred(pen: Pen, text: string, size: number, colour: string, outline?: string): void {
  pen.font = fontOf(size);
  pen.textAlign = "center";
  pen.direction = "ltr";
  if (outline) {
    Object.assign(pen, { strokeStyle: outline, lineWidth: size / 6, lineJoin: "round" });
    pen.strokeText(text, 0, size * 0.35);
  }
  pen.fillStyle = colour;
  pen.fillText(text, 0, size * 0.35);
}
