import "./print-sheet.css";
import { render, type VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { inLanguage, type Language, t } from "../../../core/words.ts";
import { type Board, GAP, solvedBoard } from "../../../puzzle/board/board.ts";
import { tileLabel } from "../../../puzzle/board/labels.ts";
import { directionOf } from "../../platform/languages.ts";
import { rich } from "../../ui/rich.tsx";
import type { TileLook } from "../board/tiles.tsx";
import { StillBoard } from "./still-board.tsx";

/** For as long as the calling component is shown, printing gives this puzzle and nothing of the app. */
export function usePrintSheet(board: Board, look: TileLook, message: string, language: Language): void {
  const paper = useMemo(() => Object.assign(document.createElement("div"), { className: "paper" }), []);
  useLayoutEffect(() => {
    document.body.append(paper);
    return () => paper.remove();
  }, []);
  useLayoutEffect(() => {
    paper.lang = language.code;
    paper.dir = directionOf(language.code);
    const sheet = <PrintSheet board={board} look={{ ...look, numbered: "all" }} message={message} />;
    inLanguage(language, () => render(sheet, paper));
  }, [board, look.pictureUrl, message, language]);
}

function PrintSheet({ board, look, message }: { board: Board; look: TileLook; message: string }): VNode {
  const { pictureUrl, kind } = look;
  const solved = solvedBoard(board);
  return (
    <>
      <h1>{t("Sliding puzzle")}</h1>
      <section>
        <h2>{t("1. Cut out the tiles")}</h2>
        <StillBoard board={solved} look={look} label={t("1. Cut out the tiles")} isFilled />
      </section>
      <section>
        <h2>{t("The goal")}</h2>
        {pictureUrl ? (
          <img src={pictureUrl} alt={t("The goal")} />
        ) : (
          <StillBoard board={solved} look={look} label={t("The goal")} />
        )}
        <p>{t("Glue the tiles to card first, and they will slide better.")}</p>
        <p>{t("Put the unmarked corner aside. It goes in last, when all the others are home.")}</p>
      </section>
      <section>
        <h2>{t("2. Lay each tile on its mark in the tray")}</h2>
        <div class="paper-tray" dir="ltr" style={{ "--columns": board.width, "--rows": board.height }}>
          {board.tiles.map((tile) => (
            <span key={tile}>{tile !== GAP && tileLabel(tile, kind)}</span>
          ))}
        </div>
      </section>
      <section>
        <h2>{t("The start")}</h2>
        <StillBoard board={board} look={look} label={t("The start")} />
        <p>{rich(t("<b>3. Slide a tile into the gap,</b> again and again, until you reach the goal."))}</p>
        <p>{t("No lifting! This start can be solved, but with two tiles swapped it cannot.")}</p>
      </section>
      {message && (
        <section class="paper-message">
          <h2>{t("Fold this under, and read it when the puzzle is solved")}</h2>
          <p dir="auto">{message}</p>
        </section>
      )}
    </>
  );
}
