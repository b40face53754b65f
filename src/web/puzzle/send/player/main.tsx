// What a sent file gains where scripts run. scripts/sent-player.ts builds it, and sent-page.ts writes the page.
import "../../../ui/styles/tokens.css";
import "../../../ui/styles/base.css";
import "../../../ui/styles/controls.css";
import "../../../ui/confetti.css";
import "../../board/tiles.css";
import "../../board/board-view.css";
import "./board.css";
import "./player.css";
import { effect } from "@preact/signals";
import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Language, speak, t } from "../../../../core/words.ts";
import { type Cell, columnOf, formatSize, GAP, rowOf } from "../../../../puzzle/board/board.ts";
import { slideFrom } from "../../../../puzzle/board/slide.ts";
import { boardsOf, isWon, movesIn, totalsOf } from "../../../../puzzle/play/game.ts";
import { listenForKeys } from "../../../platform/keys.ts";
import { BoardGrid } from "../../board/board-grid.tsx";
import { type Drag, useDrag } from "../../board/pointers.ts";
import { boardShortcuts } from "../../board/shortcuts.ts";
import type { SentPuzzle } from "../sent-file.ts";
import { PlayerModel } from "./player-model.ts";

/** The page was written with this script, so each part is there. */
const part = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

const puzzle: SentPuzzle = JSON.parse(part("#tilecade-puzzle").textContent);
const language: Language = JSON.parse(part("#tilecade-words").textContent);
speak(() => language);
const model = new PlayerModel(puzzle.board, puzzle.tiles);
const page = part(".player");
const tiles = [...document.querySelectorAll<HTMLElement>(".tile")];

/** Tiles that follow a pointer lie between cells. */
function placeTiles(drag: Drag | undefined): void {
  const { board } = model.attempt.value;
  const hint = model.hint.value;
  for (const [cell, tile] of board.tiles.entries()) {
    const element = tile !== GAP && tiles[tile - 1];
    if (!element) continue;
    const held = drag?.cells.includes(cell) ? drag : undefined;
    element.style.setProperty("--x", String(columnOf(board, cell) + (held?.x ?? 0)));
    element.style.setProperty("--y", String(rowOf(board, cell) + (held?.y ?? 0)));
    element.classList.toggle("is-held", held !== undefined);
    element.classList.toggle(
      "is-numbered",
      hint ? puzzle.tiles === "picture" : puzzle.numbered.includes(tile),
    );
    element.classList.toggle("is-marked", tile === hint?.tile);
  }
}

/** The cells that pointers and screen readers meet. They take the place of the page's labels. */
function Controls(): VNode {
  const { board } = model.attempt.value;
  const onStuck = (cell: Cell): void => model.act({ kind: "stuck", cell });
  const { drag, handlers } = useDrag(board, (slide, nowMs) => model.slide(slide, nowMs), onStuck);
  useLayoutEffect(() => effect(() => placeTiles(drag.value)), []);
  return (
    <>
      <BoardGrid
        board={board}
        look={{ kind: puzzle.tiles }}
        isHidden={false}
        pointerHandlers={handlers}
        onPress={(cell, nowMs) => {
          const slide = slideFrom(board, cell);
          if (slide) model.slide(slide, nowMs);
          else onStuck(cell);
        }}
      />
      <p class="sr-only" role="status">
        {model.said}
      </p>
    </>
  );
}

/** A released format: see docs/maintainers/formats.md. Any site may frame the file, so nothing private goes in. */
function tellHost(): void {
  const { tileMoves: moves, timeMs } = totalsOf(boardsOf(model.game));
  const helped = model.game.ranking === "helped";
  const news = { size: formatSize(puzzle.board), moves, timeMs: Math.round(timeMs), helped };
  if (parent !== window) parent.postMessage({ type: "tilecade:solved", ...news }, "*");
}

// A copy saved from the browser has had all this done to it once.
document.querySelector(".controls")?.remove();
page.classList.add("has-script");
for (const name of ["role", "aria-label"]) part(".tiles").removeAttribute(name);
part(".tiles").setAttribute("aria-hidden", "true");
render(
  <Controls />,
  part(".tray").appendChild(Object.assign(document.createElement("div"), { className: "controls" })),
);

effect(() => {
  const moves = movesIn({ ...model.game, attempt: model.attempt.value });
  const isSolved = isWon(model.game);
  part(".player-task b").textContent = model.hint.value?.words ?? "";
  part(".player-moves").textContent = t("{moves, plural, one {# move} other {# moves}}", { moves });
  part(".player-prize h1").textContent = isSolved
    ? t("Solved in {moves, plural, one {# move} other {# moves}}!", { moves })
    : "";
  if (isSolved && !page.classList.contains("is-solved")) tellHost();
  page.classList.toggle("is-solved", isSolved);
});

const peek = (isOn: boolean) => (): void => void page.classList.toggle("is-peeking", isOn);
const shortcuts = boardShortcuts(
  model,
  {},
  { pause: false, hint: { run: () => model.askForHint() }, peek: { run: peek(true), release: peek(false) } },
);
listenForKeys(() => shortcuts);
part(".player-hint").onclick = () => model.askForHint();
part("form").onreset = () => model.restart();
// In a frame, a press on the board would otherwise leave the keys with the page around it.
page.onpointerdown = () => focus();
