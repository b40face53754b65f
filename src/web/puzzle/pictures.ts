import { useEffect, useState } from "preact/hooks";
import type { Size } from "../../puzzle/board.ts";
import { reportProblem } from "../shell/notices.tsx";
import balloons from "./pictures/balloons.svg";
import fox from "./pictures/fox.svg";
import harbour from "./pictures/harbour.svg";
import orbit from "./pictures/orbit.svg";
import reef from "./pictures/reef.svg";
import town from "./pictures/town.svg";

export const PICTURES = [
  { id: "harbour", name: "Harbour", url: harbour },
  { id: "balloons", name: "Balloons", url: balloons },
  { id: "reef", name: "Reef", url: reef },
  { id: "fox", name: "Fox", url: fox },
  { id: "orbit", name: "Orbit", url: orbit },
  { id: "town", name: "Town", url: town },
] as const;

const LONG_SIDE_PIXELS = 1800;

/** Cuts the middle of a picture to the board's shape, as a bitmap: hundreds of tiles would each redraw an SVG. */
async function cropToBoard(url: string, { width, height }: Size): Promise<Blob | null> {
  const image = new Image();
  image.src = url;
  await image.decode();
  const tilePixels = Math.floor(LONG_SIDE_PIXELS / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * tilePixels,
    height: height * tilePixels,
  });
  const scale = Math.max(canvas.width / image.naturalWidth, canvas.height / image.naturalHeight);
  const [drawnWidth, drawnHeight] = [image.naturalWidth * scale, image.naturalHeight * scale];
  canvas
    .getContext("2d")
    ?.drawImage(
      image,
      (canvas.width - drawnWidth) / 2,
      (canvas.height - drawnHeight) / 2,
      drawnWidth,
      drawnHeight,
    );
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.94));
}

/** The address of picture `id` cut to `size`, once it is ready. */
export function useCroppedPicture(id: string | undefined, size: Size): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    if (id === undefined) return undefined;
    const picture = PICTURES.find((each) => each.id === id) ?? PICTURES[0];
    let isWanted = true;
    let made = "";
    cropToBoard(picture.url, size).then(
      (blob) => {
        if (!blob || !isWanted) return;
        made = URL.createObjectURL(blob);
        setUrl(made);
      },
      () => reportProblem("The picture could not be loaded, so the tiles show numbers."),
    );
    return () => {
      isWanted = false;
      setUrl(undefined);
      URL.revokeObjectURL(made);
    };
  }, [id, size.width, size.height]);
  return url;
}
