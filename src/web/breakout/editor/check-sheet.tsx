import { CircleCheck, CircleHelp, Clapperboard, Loader } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { REASONS, startProof, type Verdict } from "../../../breakout/bot/proof.ts";
import { hashOf } from "../../../core/routes.ts";
import { formatClock } from "../../../core/text.ts";
import { type Message, msg, t } from "../../../core/words.ts";
import { recordLevel } from "../../../replay/breakout.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import type { EditorModel } from "./model.ts";

/** The bot plays for this long, then lets the page answer. */
const SLICE_MS = 12;
const TICKS_AT_ONCE = 30;

const NO_WAY = msg("The bot found no way to them.");
const REASON_WORDS: Readonly<Record<string, Message>> = {
  [REASONS.walled]: msg("Walls kept the ball from them."),
  [REASONS.healing]: msg("They healed faster than the bot could break them."),
  [REASONS.time]: msg("The bot's 30 minutes ran out."),
};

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
    <Sheet title={t("verb|Check")} onClose={onClose}>
      <div class="check-verdict" data-cleared={isCleared || undefined}>
        <Icon size={40} aria-hidden="true" />
        <p role="status">
          {verdict ? sentenceOf(verdict, bricksAtStart) : t("The bot is playing your level…")}
        </p>
      </div>
      {!verdict && (
        <p class="soft">
          {t("{bricksLeft, plural, one {# brick left.} other {# bricks left.}} Close this to stop it.", {
            bricksLeft,
          })}
        </p>
      )}
      {verdict && proof.run.inputs.length > 0 && (
        <LinkButton
          label={t("Watch the run")}
          icon={Clapperboard}
          look="primary"
          hash={hashOf("breakout/editor/check")}
        />
      )}
    </Sheet>
  );
}

function sentenceOf({ cleared, seconds, bricksLeft, reason = "" }: Verdict, bricksAtStart: number): string {
  if (bricksAtStart === 0) return t("There is nothing to clear yet: paint a brick that can be broken.");
  if (cleared) return t("Cleared. The bot took {time}.", { time: formatClock(seconds * 1000) });
  return [
    t("Not cleared, with {bricksLeft, plural, one {# brick} other {# bricks}} left.", { bricksLeft }),
    t(REASON_WORDS[reason] ?? NO_WAY),
    t("A person may still manage it."),
  ].join(" ");
}
