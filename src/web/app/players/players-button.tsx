import { Users } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../core/words.ts";
import { nameOf, type Player } from "../../platform/players.ts";
import { useServices } from "../../platform/services.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Avatar } from "./avatar.tsx";
import { leaveIfRemoved } from "./leave.ts";

const PlayersSheet = lazy(() => import("./players-sheet.tsx").then((module) => module.PlayersSheet));

/** Shows who is playing, once there is anyone to tell apart. */
export function PlayersButton({ players }: { players: readonly Player[] }): VNode {
  const services = useServices();
  const [isOpen, setOpen] = useState(false);
  const current = players.find(({ key }) => key === services.store.player);
  // The sheet stays while it offers to undo the removal of this tab's own player.
  useEffect(() => {
    if (!current && !isOpen) void leaveIfRemoved(services);
  }, [current, isOpen]);
  const name = current && (current.name || players.length > 1) ? nameOf(current, players) : undefined;
  const label = name ? t("Players: {name} is playing", { name }) : t("Players");
  return (
    <>
      <button
        type="button"
        class="button icon-only players-button"
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        {current && name ? (
          <>
            <Avatar name={name} colour={current.colour} />
            <bdi>{name}</bdi>
          </>
        ) : (
          <Users size={20} aria-hidden="true" />
        )}
      </button>
      {isOpen && <PlayersSheet onClose={() => setOpen(false)} />}
    </>
  );
}
