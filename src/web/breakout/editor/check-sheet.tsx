import { CircleCheck, CircleHelp, Clapperboard, Loader } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { startProof, type Verdict } from "../../../breakout/bot/proof.ts";
import { hashOf } from "../../../core/routes.ts";
import { formatClock, plural } from "../../../core/text.ts";
import { recordLevel } from "../../../replay/breakout.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";

import type { EditorModel } from "./model.ts";

/** The bot plays for this long, then lets the page answer. */
const SLICE_MS = 12;
const TICKS_AT_ONCE = 30;

export function CheckSheet({ model, onClose }: { model: EditorModel; onClose: () => void }): VNode {
  const proof = useMemo(() => startProof(model.level), []);
  const { bricksAtStart } = proof.run.state;
  const [bricksLeft, setBricksLeft] = useState(bricksAtStart);
  const [verdict, setVerdict] = useState<Verdict>();
  useLayoutEffect(() => {
    let timer = setTimeout(playSlice);
    function playSlice(): void {
      let reached: Verdict | undefined;
      for (const until = performance.now() + SLICE_MS; !reached && performance.now() < until; )
        reached = proof.advance(TICKS_AT_ONCE);
      if (reached) model.proof = recordLevel(proof.run);
      else timer = setTimeout(playSlice);
      setBricksLeft(proof.run.state.bricksLeft);
      setVerdict(reached);
    }
    return () => clearTimeout(timer);
  }, []);

  const isCleared = verdict?.cleared && bricksAtStart > 0;
  const Icon = isCleared ? CircleCheck : verdict ? CircleHelp : Loader;
  return (
    <Sheet title="Check" onClose={onClose}>
      <div class="check-verdict" data-cleared={isCleared || undefined}>
        <Icon size={40} aria-hidden="true" />
        <p role="status">{verdict ? sentenceOf(verdict, bricksAtStart) : "The bot is playing your level…"}</p>
      </div>
      {!verdict && <p class="soft">{plural(bricksLeft, "brick")} left. Close this to stop it.</p>}
      {verdict && proof.run.inputs.length > 0 && (
        <LinkButton
          label="Watch the run"
          icon={Clapperboard}
          look="primary"
          hash={hashOf("breakout/editor/check")}
        />
      )}
    </Sheet>
  );
}

function sentenceOf({ cleared, seconds, bricksLeft, reason }: Verdict, bricksAtStart: number): string {
  if (bricksAtStart === 0) return "There is nothing to clear yet: paint a brick that can be broken.";
  if (cleared) return `Cleared. The bot took ${formatClock(seconds * 1000)}.`;
  return `Not cleared, with ${plural(bricksLeft, "brick")} left: ${reason}. A person may still manage it.`;
}
