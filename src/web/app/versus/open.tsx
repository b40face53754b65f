import "./versus.css";
import { Clapperboard, Ghost } from "lucide-preact";
import type { VNode } from "preact";
import { InputError } from "../../../core/errors.ts";
import { msg, t } from "../../../core/words.ts";
import type { Recording } from "../../../replay/recording.ts";
import { verify } from "../../../replay/verify.ts";
import { HOME, type Route } from "../../platform/router.ts";
import { useTitle } from "../../platform/title.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { recordingOf, showRecording } from "../../ui/recordings.ts";
import { SideBySide } from "../../ui/side-by-side.tsx";

const GAMES = { puzzle: msg("Slide puzzle"), breakout: msg("Breakout"), runner: msg("LCD runner") };

/** An answer to a challenge. Both games are replayed before either result is shown. */
export async function open(route: Route): Promise<VNode> {
  const recording = recordingOf(route);
  const { error } = verify(recording);
  const { answers, ...answer } = recording;
  if (error || !answers) throw new InputError(error ?? t("This link holds no answer."));
  return <Versus challenge={answers} answer={answer} />;
}

function Versus({ challenge, answer }: { challenge: Recording; answer: Recording }): VNode {
  const { game, result } = challenge;
  useTitle(t(GAMES[game]));
  const face =
    game === "puzzle" ? { label: t("Race"), icon: Ghost } : { label: t("Watch"), icon: Clapperboard };
  return (
    <main class="versus" data-game={game}>
      <h1>{[t(GAMES[game]), result.day ?? result.level ?? result.size].filter(Boolean).join(" · ")}</h1>
      <SideBySide
        challenge={challenge}
        answer={answer}
        actionFor={(side) => <Button {...face} onPress={() => showRecording(side)} />}
      />
      <p class="soft">{t("Both games were played again here, move by move.")}</p>
      <LinkButton label={t("Back to the games")} look="primary" hash={HOME.hash} />
    </main>
  );
}
