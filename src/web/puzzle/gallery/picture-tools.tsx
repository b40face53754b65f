import "./picture-tools.css";
import type { Signal } from "@preact/signals";
import { ImagePlus, Images, Send } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../../core/words.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/files.tsx";
import type { PuzzleModel } from "../game/model.ts";
import { Reference } from "../pictures/reference.tsx";

interface PictureToolsProps {
  model: PuzzleModel;
  pictureUrl: string | undefined;
  isPeeking: Signal<boolean>;
  onOpen: (sheet: "gallery" | "send") => void;
}

/** What stands beside the board while a picture is in play. */
export function PictureTools({ model, pictureUrl, isPeeking, onOpen }: PictureToolsProps): VNode {
  return (
    <>
      <Reference url={pictureUrl} size={model.game.attempt.deal} isPeeking={isPeeking} />
      {!model.game.ghost && (
        <div class="picture-tools">
          <Button label={t("Gallery")} icon={Images} onPress={() => onOpen("gallery")} />
          <FileButton label={t("Choose a photo")} icon={ImagePlus} expects="photo" />
          <Button label={t("Send this puzzle")} icon={Send} onPress={() => onOpen("send")} />
        </div>
      )}
    </>
  );
}
