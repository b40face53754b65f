import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/words.ts";
import { useServices } from "../platform/services.ts";
import { Button, type FaceProps } from "./button.tsx";
import { lazy } from "./lazy.tsx";
import type { Shareable } from "./share-sheet.tsx";

const ShareSheet = lazy(() => import("./share-sheet.tsx").then((module) => module.ShareSheet));

interface ShareButtonProps extends Partial<FaceProps> {
  /** Called at the press. What it throws is told to the player. */
  offer: () => Shareable | Promise<Shareable>;
}

/** The one way to share, in every game. Its sheet shows all that would leave the device. */
export function ShareButton({ offer, label = t("Share"), icon = Share2, look }: ShareButtonProps): VNode {
  const { notices } = useServices();
  const [offered, setOffered] = useState<Shareable>();
  const open = async (): Promise<void> => setOffered(await offer());
  return (
    <>
      <Button label={label} icon={icon} look={look} onPress={() => notices.reportFailure(open())} />
      {offered && <ShareSheet {...offered} onClose={() => setOffered(undefined)} />}
    </>
  );
}
