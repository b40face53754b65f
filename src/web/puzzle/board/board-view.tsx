import "./board-view.css";
import type { ComponentChildren, VNode } from "preact";
import type { Board, Cell } from "../../../puzzle/board/board.ts";
import { slideFrom } from "../../../puzzle/board/slide.ts";
import { BoardGrid } from "./board-grid.tsx";
import { useDrag, useHover } from "./pointers.ts";
import type { Session } from "./session.ts";
import { type TileLook, Tiles } from "./tiles.tsx";

interface BoardViewProps {
  session: Session;
  look: TileLook;
  /** Shown in place of the session's own board. */
  shown?: Board;
  /** Tiles slide as the pointer passes over them. */
  hover?: false | { isSuspended: () => boolean };
  /** The whole picture lies over the tiles. */
  isPeeking?: boolean;
  marked?: readonly number[];
  /** A word or two on the tray's rim. */
  tag?: string | false;
  /** Drawn over the tiles. */
  children?: ComponentChildren;
}

/** The playable board, as large as the nearest size container allows. A pause empties it, to eyes and screen readers alike. */
export function BoardView(props: BoardViewProps): VNode {
  const { session, look, hover, tag } = props;
  const board = props.shown ?? session.attempt.value.board;
  const isHidden = session.attempt.value.clock.kind === "paused";
  const onStuck = (cell: Cell): void => session.act({ kind: "stuck", cell });

  function reach(cell: Cell, nowMs: number): boolean {
    // A hovering pointer can reach several cells between two renders.
    const latest = session.attempt.peek().board;
    const slide = latest.tiles.length === board.tiles.length ? slideFrom(latest, cell) : undefined;
    if (slide) session.slide(slide, nowMs);
    return slide !== undefined;
  }
  const { drag, handlers } = useDrag(board, (slide, nowMs) => session.slide(slide, nowMs), onStuck);
  const hoverHandlers = useHover(board, () => !hover || hover.isSuspended(), reach);

  return (
    <div class="tray board" style={{ "--shape": board.width / board.height, "--rows": board.height }}>
      {!isHidden && <Tiles board={board} look={look} drag={drag.value} marked={props.marked} />}
      {props.isPeeking && look.pictureUrl && <img class="peek" src={look.pictureUrl} alt="" />}
      {props.children}
      {tag && <p class="board-tag">{tag}</p>}
      <BoardGrid
        board={board}
        look={look}
        isHidden={isHidden}
        pointerHandlers={hover ? hoverHandlers : handlers}
        onPress={(cell, nowMs) => reach(cell, nowMs) || onStuck(cell)}
      />
    </div>
  );
}
