import type { VNode } from "preact";
import { unpackLevel } from "../../../breakout/editor/link.ts";
import { hashOf } from "../../../core/routes.ts";
import { t } from "../../../core/words.ts";
import { forgetQuery, type Route } from "../../platform/router.ts";
import type { Services } from "../../platform/services.ts";
import { playLevels } from "../levels/open.tsx";
import { setOfOne } from "../levels/sets.ts";
import { watch } from "../replays/screen.tsx";
import { EditorModel } from "./model.ts";
import { EditorScreen } from "./screen.tsx";

const BACK_TO_EDITOR = {
  get label() {
    return t("Back to the editor");
  },
  hash: hashOf("breakout/editor"),
};

/** It outlives the screen, so that undo still works after a level has been tried. */
let model: EditorModel | undefined;

/** `#/breakout/editor`, with `?l=` to edit a copy, and below it `try` and `check`. */
export async function openEditor({ path: [, , page], query }: Route, services: Services): Promise<VNode> {
  model ??= new EditorModel(services);
  const packed = query.get("l");
  if (packed === null) await model.catchUp();
  else {
    model.openCopyOf(unpackLevel(packed));
    forgetQuery();
  }
  if (page === "check" && model.proof) return watch(model.proof, BACK_TO_EDITOR, services);
  if (page !== "try") return <EditorScreen model={model} />;
  return playLevels(
    services,
    { set: setOfOne("draft", model.level), mode: query.has("practice") ? "practice" : "play", isTrial: true },
    {
      back: BACK_TO_EDITOR,
      hashOf: (mode) => hashOf("breakout/editor/try", { practice: mode === "practice" }),
    },
  );
}
