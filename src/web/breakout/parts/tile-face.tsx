import "./tile-face.css";
import type { ComponentChildren, VNode } from "preact";
import type { Level } from "../../../breakout/levels/level.ts";
import { printable } from "../../../core/text.ts";
import { Thumbnail } from "../art/thumbnail.tsx";

/** The face of a link or button with the class "level-tile". */
export function TileFace({
  level,
  title,
  children,
}: {
  level: Level;
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <>
      <Thumbnail level={level} />
      <b>
        <bdi>{printable(title)}</bdi>
      </b>{" "}
      <small>{children}</small>
    </>
  );
}
