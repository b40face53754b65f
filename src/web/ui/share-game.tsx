import { Reply } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../core/words.ts";
import type { Recording } from "../../replay/recording.ts";
import { challengeFor, challenges } from "../platform/challenges.stored.ts";
import { useStored } from "../platform/use-stored.ts";
import type { FaceProps } from "./button.tsx";
import { ShareButton } from "./share-button.tsx";

interface ShareGameProps extends Pick<FaceProps, "look"> {
  recording: Recording;
  result?: string | undefined;
  about?: string;
}

/** Shares a game that the player has finished, and answers with it if somebody sent the same. */
export function ShareGame({ recording, result, about, look }: ShareGameProps): VNode {
  const answers = useStored(
    challenges,
    (store) => challengeFor(store, recording),
    JSON.stringify(recording.result),
  );
  return (
    <>
      <ShareButton look={look} offer={() => ({ recording, result, about })} />
      {answers && (
        <ShareButton
          label={t("Answer")}
          icon={Reply}
          offer={() => ({ recording: { ...recording, answers } })}
        />
      )}
    </>
  );
}
