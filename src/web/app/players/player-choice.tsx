import "./players.css";
import { Check } from "lucide-preact";
import type { VNode } from "preact";
import { nameOf, type Player } from "../../platform/players.ts";
import { Avatar } from "./avatar.tsx";

interface PlayerChoiceProps {
  player: Player;
  all: readonly Player[];
  isCurrent?: boolean;
  onPress: () => void;
}

export function PlayerChoice({ player, all, isCurrent, onPress }: PlayerChoiceProps): VNode {
  const name = nameOf(player, all);
  return (
    <button
      type="button"
      class="button player-choice"
      aria-current={isCurrent || undefined}
      onClick={onPress}
    >
      <Avatar name={name} colour={player.colour} />
      <bdi>{name}</bdi>
      {isCurrent && <Check size={20} aria-hidden="true" />}
    </button>
  );
}
