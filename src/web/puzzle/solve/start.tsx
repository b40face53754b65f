import "./start.css";
import { ArrowRight, Camera, ImagePlus, Keyboard } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../core/words.ts";
import { solvedBoard } from "../../../puzzle/board/board.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/files.tsx";
import { Tiles } from "../board/tiles.tsx";
import fox from "../pictures/fox.svg";
import type { SolveModel } from "./model.ts";

const SCRAMBLED = { width: 3, height: 3, tiles: [5, 1, 3, 8, 0, 2, 4, 7, 6] };

export function Start({ model }: { model: SolveModel }): VNode {
  const isReading = model.isReading.value;
  useLayoutEffect(() => {
    const stop = new AbortController();
    // Pictures and links are the opener's, which has had its turn.
    const takeText = ({ clipboardData, defaultPrevented }: ClipboardEvent): void => {
      const text = clipboardData?.getData("text/plain");
      if (text && !defaultPrevented && !model.entry.peek()) model.type(text);
    };
    addEventListener("paste", takeText, stop);
    return () => stop.abort();
  }, []);

  return (
    <div class="solve-start">
      <div class={isReading ? "solve-art is-reading" : "solve-art"} dir="ltr">
        <div class="tray">
          <Tiles board={SCRAMBLED} look={{ kind: "picture", pictureUrl: fox }} />
        </div>
        <ArrowRight size={32} />
        <div class="tray">
          <Tiles board={solvedBoard(SCRAMBLED)} look={{ kind: "picture", pictureUrl: fox }} />
        </div>
      </div>
      <div class="solve-ways">
        <div role="status">
          <h2>{isReading ? t("Reading your picture…") : t("Stuck on a slide puzzle?")}</h2>
        </div>
        <p class="soft">
          {t("Show it to Tilecade, and follow the moves. It reads numbers, letters and pictures.")}
        </p>
        <FileButton
          label={t("Choose a picture of the puzzle")}
          icon={ImagePlus}
          look="primary"
          expects="photo"
        />
        <div class="button-row fills">
          <FileButton label={t("Take a photo")} icon={Camera} expects="photo" usesCamera />
          <Button
            label={t("Type or tap it in")}
            icon={Keyboard}
            disabled={isReading}
            onPress={() => model.type("")}
          />
        </div>
        <small class="soft">
          {t("You can also paste or drop a screenshot. It never leaves this device.")}
        </small>
      </div>
    </div>
  );
}
