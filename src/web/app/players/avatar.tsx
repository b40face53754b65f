import "./avatar.css";
import type { VNode } from "preact";
import { firstCharacter } from "../../../core/text.ts";
import { COLOURS, type Looks } from "./roster.ts";

export const paintOf = (colour: number): string | undefined => COLOURS[colour % COLOURS.length]?.[1];

/** A player's tile: their colour, with their initial on it. */
export function Avatar({ name, colour }: Looks): VNode {
  const initial = firstCharacter(name);
  return (
    <span class="avatar" style={{ "--paint": paintOf(colour) }} data-initial={initial} aria-hidden="true" />
  );
}
