import "./tiles.css";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { type Board, columnOf, isSolved, rowOf } from "../../../puzzle/board/board.ts";
import { tileLabel } from "../../../puzzle/board/labels.ts";
import type { Drag } from "./pointers.ts";
import { classes, type TileLook, TileSet } from "./tile-set.ts";

export type { TileLook };

interface TilesProps {
  board: Board;
  look: TileLook;
  drag?: Drag;
  /** Tiles to ring, by number. Those in line with the gap also point at it. */
  marked?: readonly number[];
}

/** The tray and its tiles: only the look of a board. It fills its parent's width. */
export function Tiles({ board, look, drag, marked = [] }: TilesProps): VNode {
  const { width, height } = board;
  const { kind, colouring, numbered, isBlind, faded } = look;
  const pictureUrl = isBlind ? undefined : look.pictureUrl;
  const holder = useRef<HTMLDivElement>(null);
  const tiles = useRef<TileSet>(undefined);
  useLayoutEffect(() => {
    if (holder.current) tiles.current = new TileSet(holder.current, board);
  }, [width, height]);
  useLayoutEffect(
    () => tiles.current?.dress({ ...look, pictureUrl }),
    [width, height, kind, colouring, pictureUrl, numbered, isBlind, faded],
  );
  useLayoutEffect(() => {
    tiles.current?.place(board, look, drag);
    tiles.current?.mark(board, marked);
  });

  // As one rule, a sent file's long address is parsed once, and a gliding tile has nothing to hand down.
  const id = useId();
  useLayoutEffect(() => {
    if (!pictureUrl) return undefined;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`[id="${id}"].tiles .tile::before { background-image: url("${pictureUrl}") }`);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }, [pictureUrl]);

  return (
    <div
      id={id}
      class={classes("tiles", {
        "has-picture": pictureUrl,
        "awaits-picture": kind === "picture" && !pictureUrl && !isBlind,
        "is-whole": isSolved(board),
        "is-instant": look.isInstant,
      })}
      style={{
        "--columns": width,
        "--rows": height,
        "--label-length": Math.max(2, tileLabel(width * height, kind).length),
        backgroundImage: pictureUrl && `url("${pictureUrl}")`,
      }}
      aria-hidden="true"
    >
      <div ref={holder} class={look.isInstant || drag ? "tile-set" : "tile-set glides"} />
      {look.targets?.map(({ tile, cell }) => (
        <i
          key={tile}
          class="tile-target"
          style={{ transform: `translate(${columnOf(board, cell) * 100}%, ${rowOf(board, cell) * 100}%)` }}
          data-label={tileLabel(tile, kind)}
        />
      ))}
    </div>
  );
}
