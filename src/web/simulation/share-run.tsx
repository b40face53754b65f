import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Recording } from "../../replay/recording.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { shareable } from "../ui/recordings.ts";

const ShareSheet = lazy(() => import("../ui/share-sheet.tsx").then((loaded) => loaded.ShareSheet));

export function ShareRun({ recording, text }: { recording: Recording; text?: string | undefined }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button label="Share" icon={Share2} onPress={() => setIsOpen(true)} />
      {isOpen && (
        <ShareSheet title="Share this run" {...shareable(recording)} onClose={() => setIsOpen(false)}>
          {text}
        </ShareSheet>
      )}
    </>
  );
}
