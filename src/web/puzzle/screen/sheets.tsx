import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { handed, useHandedFile } from "../../platform/opening.ts";
import { lazy } from "../../ui/lazy.tsx";
import { choosePicture } from "../gallery/choose-picture.ts";
import type { ScreenProps } from "./screen-model.ts";

const MenuSheet = lazy(() => import("./menu-sheet.tsx").then((module) => module.MenuSheet));
const FindSheet = lazy(() => import("../board/find-sheet.tsx").then((module) => module.FindSheet));
const UnfinishedSheet = lazy(() => import("./unfinished-sheet.tsx").then((module) => module.UnfinishedSheet));
const SizeSheet = lazy(() => import("../setup/size-sheet.tsx").then((module) => module.SizeSheet));
const SolveSheet = lazy(() => import("../history/solve-sheet.tsx").then((module) => module.SolveSheet));
const DailySheet = lazy(() => import("../daily/daily-sheet.tsx").then((module) => module.DailySheet));
const GallerySheet = lazy(() => import("../gallery/gallery-sheet.tsx").then((module) => module.GallerySheet));
const CropSheet = lazy(() => import("../photos/crop-sheet.tsx").then((module) => module.CropSheet));
const ReviewBoards = lazy(() => import("../review/review-boards.tsx").then((module) => module.ReviewBoards));
const HistorySheet = lazy(() => import("../history/history-sheet.tsx").then((module) => module.HistorySheet));
const SendSheet = lazy(() => import("../send/send-sheet.tsx").then((module) => module.SendSheet));

/** Whichever sheet is open. Each is fetched when it is first wanted. */
export function Sheets({ model, screen }: ScreenProps): VNode | null {
  const sheet = screen.sheet.value;
  const close = (): void => screen.close();
  const props = { model, onClose: close };

  // However deep in the sheets a game was started, it is then in view.
  const { deal } = model.game.attempt;
  const lastDeal = useRef(deal);
  useLayoutEffect(() => {
    if (lastDeal.current !== deal && !model.isCaughtUp && sheet?.kind !== "gallery") close();
    lastDeal.current = deal;
  }, [deal]);

  useHandedFile("photo", (source) => screen.open({ kind: "crop", source }));
  useHandedFile("sent", (file) => {
    close();
    model.services.notices.reportFailure(
      import("../send/open-sent.ts").then((sent) => sent.openSentFile(file, model)),
    );
  });
  const hasSolves = handed.value?.kind === "solves";
  useLayoutEffect(() => void (hasSolves && screen.open({ kind: "history" })), [hasSolves]);

  switch (sheet?.kind) {
    case undefined:
      return null;
    case "menu":
      return <MenuSheet model={model} screen={screen} />;
    case "find":
      return <FindSheet {...props} onFound={(tile) => screen.mark(tile)} />;
    case "size":
      return <SizeSheet {...props} />;
    case "solve":
      return <SolveSheet {...props} history={sheet.history} solve={sheet.solve} />;
    case "unfinished":
      return <UnfinishedSheet {...props} />;
    case "daily":
      return <DailySheet {...props} day={sheet.day} />;
    case "gallery":
      return <GallerySheet {...props} onCrop={(source) => screen.open({ kind: "crop", source })} />;
    case "crop":
      return (
        <CropSheet
          source={sheet.source}
          board={model.faces.tiles === "picture" ? deal : model.settings.value.picture.size}
          onUse={(pictureId) => choosePicture(model, pictureId)}
          onClose={close}
        />
      );
    case "send":
      return <SendSheet {...props} />;
    case "review":
      return <ReviewBoards {...props} {...sheet} />;
    case "history":
      return <HistorySheet {...props} />;
  }
}
