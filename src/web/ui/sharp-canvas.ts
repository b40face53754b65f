/** Keeps one canvas pixel to each device pixel. Resizing clears a canvas, hence `redraw`. Returns a way to stop. */
export function keepCanvasSharp(canvas: HTMLCanvasElement, redraw: () => void): () => void {
  const observer = new ResizeObserver(() => {
    canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    redraw();
  });
  try {
    // This box also changes when the window moves to a screen of another pixel ratio. Safari lacks it.
    observer.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(canvas);
  }
  return () => observer.disconnect();
}
