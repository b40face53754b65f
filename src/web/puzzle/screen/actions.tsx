import { Flag, Lightbulb, Redo2, RotateCcw, Shuffle, Trophy, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../../core/words.ts";
import { acceptsMoves } from "../../../puzzle/play/attempt.ts";
import { acceptsHints, isBlind, isWon } from "../../../puzzle/play/game.ts";
import { Button } from "../../ui/button.tsx";
import { PauseButton } from "../../ui/pause.tsx";
import type { ScreenProps } from "./screen-model.ts";

export function Actions({ model, screen }: ScreenProps): VNode {
  const { game } = model;
  const { moves, undone, clock } = game.attempt;
  const canMove = acceptsMoves(game.attempt);
  const isPaused = clock.kind === "paused";
  return (
    <>
      <Button
        label={t("Undo")}
        icon={Undo2}
        disabled={!canMove || moves.length === 0}
        onPress={() => model.undo()}
      />
      <Button
        label={t("Redo")}
        icon={Redo2}
        disabled={!canMove || undone.length === 0}
        onPress={(event) => model.redo(event.timeStamp)}
      />
      {game.mode === "blindfold" ? (
        <Button label={t("Give up")} icon={Flag} disabled={!isBlind(game)} onPress={() => model.giveUp()} />
      ) : (
        <Button
          label={t("Hint")}
          icon={Lightbulb}
          disabled={!acceptsHints(game)}
          onPress={() => void screen.hint()}
        />
      )}
      {screen.winCard === "closed" ? (
        <Button label={t("Result")} icon={Trophy} onPress={() => screen.toggleWinCard()} />
      ) : (
        <PauseButton
          isPaused={isPaused}
          disabled={isWon(game)}
          onPress={(event) => model.togglePause(event.timeStamp)}
        />
      )}
      <Button label={t("Restart")} icon={RotateCcw} onPress={() => model.restart()} />
      <Button label={t("New game")} icon={Shuffle} look="primary" onPress={() => model.newGame()} />
    </>
  );
}
