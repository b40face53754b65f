import type { ComponentChildren, VNode } from "preact";
import { t } from "../../core/words.ts";
import type { Shortcut } from "../platform/keys.ts";
import { AssistFields } from "./assist/assist-fields.tsx";
import { KeyList } from "./key-list.tsx";
import { PreferenceFields } from "./preference-fields.tsx";
import { Sheet } from "./sheet.tsx";

interface FrameSheetProps {
  kind: "settings" | "help";
  shortcuts: readonly Shortcut[];
  onClose: () => void;
  /** The game's own part. */
  children: ComponentChildren;
}

export function FrameSheet({ kind, shortcuts, onClose, children }: FrameSheetProps): VNode {
  const isHelp = kind === "help";
  return (
    <Sheet title={isHelp ? t("How to play") : t("Settings")} onClose={onClose}>
      {children}
      <h3>{isHelp ? t("Keys") : t("All games")}</h3>
      {isHelp ? <KeyList shortcuts={shortcuts} /> : <PreferenceFields />}
      {!isHelp && (
        <>
          <h3>{t("Assisted play")}</h3>
          <AssistFields />
        </>
      )}
    </Sheet>
  );
}
