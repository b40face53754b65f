// The whole program of a sent file. scripts/sent-player.ts builds it, and sent-file.ts writes the page around it.
import "../../../ui/styles/tokens.css";
import "../../../ui/styles/base.css";
import "../../../ui/styles/controls.css";
import "./player.css";
import { useSignal } from "@preact/signals";
import { Lightbulb, RotateCcw } from "lucide-preact";
import { render, type VNode } from "preact";
import { plural } from "../../../../core/text.ts";
import { isWon, movesIn } from "../../../../puzzle/play/game.ts";
import { useShortcuts } from "../../../platform/keys.ts";
import { Button } from "../../../ui/button.tsx";
import { Confetti } from "../../../ui/confetti.tsx";
import { BoardView } from "../../board/board-view.tsx";
import { boardShortcuts } from "../../board/shortcuts.ts";
import type { TileLook } from "../../board/tiles.tsx";
import { Reference } from "../../pictures/reference.tsx";
import type { SentPuzzle } from "../sent-file.ts";
import { PlayerModel } from "./player-model.ts";

function Player({ model, look, message }: { model: PlayerModel; look: TileLook; message: string }): VNode {
  const { board } = model.attempt.value;
  const isSolved = isWon(model.game);
  const moves = plural(movesIn(model.game), "move");
  const hint = model.hint.value;
  const isPeeking = useSignal(false);
  useShortcuts(boardShortcuts(model, {}, { pause: false, hint: { run: () => model.askForHint() } }));
  const task = message ? "Solve it to read your message." : "Tap a tile next to the gap.";

  return (
    // In a frame, a press on the board would otherwise leave the keys with the page around it.
    <main class={isSolved ? "player is-solved" : "player"} onPointerDown={() => focus()}>
      <div class="player-stage">
        <BoardView
          session={model}
          look={hint ? { ...look, numbered: "all" } : look}
          isPeeking={isPeeking.value && !isSolved}
          marked={hint && [hint.tile]}
        />
      </div>
      <div class="player-panel">
        {look.pictureUrl && !isSolved && (
          <Reference url={look.pictureUrl} size={board} isPeeking={isPeeking} />
        )}
        <div class="player-words" hidden={isSolved}>
          <h1>A puzzle for you</h1>
          <p class="soft">{hint?.words ?? task}</p>
          <p class="player-moves">{moves}</p>
        </div>
        <div class="player-prize" role="status" tabIndex={isSolved ? 0 : undefined}>
          {isSolved && <h1>Solved in {moves}!</h1>}
          {isSolved && message && <p dir="auto">{message}</p>}
        </div>
        <div class="player-actions">
          {!isSolved && (
            <Button label="Hint" icon={Lightbulb} look="primary" onPress={() => model.askForHint()} />
          )}
          <Button label="Restart" icon={RotateCcw} onPress={() => model.restart()} />
        </div>
      </div>
      <p class="sr-only" role="status">
        {model.said}
      </p>
      {isSolved && <Confetti />}
    </main>
  );
}

const puzzle: SentPuzzle = JSON.parse(document.getElementById("tilecade-puzzle")?.textContent ?? "");
const pictureUrl = document.querySelector(".still-page image")?.getAttribute("href") ?? undefined;
const look = { kind: puzzle.tiles, pictureUrl, numbered: new Set(puzzle.numbered) };
// A copy saved from the browser already has a player in it.
const home = document.getElementById("player") ?? document.body.appendChild(document.createElement("div"));
home.id = "player";
home.replaceChildren();
render(
  <Player model={new PlayerModel(puzzle.board, puzzle.tiles)} look={look} message={puzzle.message} />,
  home,
);
document.querySelector(".still-page")?.setAttribute("hidden", "");
