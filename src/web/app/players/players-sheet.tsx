import { Pencil, Trash2, Undo2, UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../core/words.ts";
import { isPresent, MOST_PLAYERS, nameOf, type Player, readRoster, roster } from "../../platform/players.ts";
import { useServices } from "../../platform/services.ts";
import { useStored } from "../../platform/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { PlayerChoice } from "./player-choice.tsx";
import { PlayerForm } from "./player-form.tsx";
import { addPlayer, bringBack, changeLooks, DAYS_TO_BRING_BACK, freeColour, removePlayer } from "./roster.ts";

type Step = { kind: "list" | "add" } | { kind: "edit" | "remove"; player: Player };

export function PlayersSheet({ onClose }: { onClose: () => void }): VNode | null {
  const services = useServices();
  const { store, notices, switchPlayer } = services;
  const everyone = useStored(roster, () => store.read(readRoster));
  const [step, setStep] = useState<Step>({ kind: "list" });
  if (!everyone) return null;
  const players = everyone.filter(isPresent);
  const toList = (): void => setStep({ kind: "list" });
  const cancel = <Button label={t("Cancel")} onPress={toList} />;

  if (step.kind === "add") {
    return (
      <Sheet key="add" title={t("Add a player")} onClose={toList}>
        <PlayerForm
          start={{ name: "", colour: freeColour(players) }}
          others={players}
          needsName
          action={t("Add")}
          onDone={(looks) => switchPlayer(addPlayer(services, looks))}
        >
          {cancel}
        </PlayerForm>
      </Sheet>
    );
  }

  if (step.kind === "edit") {
    const { player } = step;
    return (
      <Sheet key="edit" title={t("Edit player")} onClose={toList}>
        <PlayerForm
          start={player}
          others={players}
          needsName={player.name !== ""}
          action={t("Save")}
          onDone={(looks) => changeLooks(services, player.key, looks).then(toList)}
        >
          {players.length > 1 && (
            <Button label={t("Remove")} icon={Trash2} onPress={() => setStep({ kind: "remove", player })} />
          )}
        </PlayerForm>
      </Sheet>
    );
  }

  if (step.kind === "remove") {
    const { key } = step.player;
    const name = nameOf(step.player, players);
    const remove = async (): Promise<void> => {
      await removePlayer(services, key);
      toList();
      notices.notify(t("{name} was removed.", { name }), {
        label: t("Undo"),
        run: () => void bringBack(services, key),
      });
    };
    return (
      <Sheet key="remove" title={t("Remove this player?")} onClose={toList}>
        <p>
          {t(
            "{name}'s games, results, photos and levels go too. You can bring them back for {days, plural, one {# day} other {# days}}.",
            { name, days: DAYS_TO_BRING_BACK },
          )}
        </p>
        <div class="button-row fills">
          {cancel}
          <Button label={t("Remove")} icon={Trash2} look="primary" onPress={remove} />
        </div>
      </Sheet>
    );
  }

  const removed = everyone.filter((player) => !isPresent(player) && !player.isErased);
  const isFull = players.length >= MOST_PLAYERS;
  return (
    <Sheet key="list" title={t("Who is playing?")} onClose={onClose}>
      <ul class="players menu">
        {players.map((player) => (
          <li key={player.key}>
            <PlayerChoice
              player={player}
              all={players}
              isCurrent={player.key === store.player}
              onPress={() => (player.key === store.player ? onClose() : switchPlayer(player.key))}
            />
            <button
              type="button"
              class="button icon-only"
              aria-label={t("Edit")}
              title={t("Edit {name}", { name: nameOf(player, players) })}
              onClick={() => setStep({ kind: "edit", player })}
            >
              <Pencil size={20} aria-hidden="true" />
            </button>
          </li>
        ))}
      </ul>
      <Button
        label={t("Add a player")}
        icon={UserPlus}
        disabled={isFull}
        onPress={() => setStep({ kind: "add" })}
      />
      <p class="soft">{t("Each player has their own games, streak, photos and settings.")}</p>
      {removed.length > 0 && (
        <details>
          <summary>{t("Removed players")}</summary>
          <div class="menu">
            {removed.map((player) => (
              <Button
                key={player.key}
                label={t("Bring back {name}", { name: nameOf(player, removed) })}
                icon={Undo2}
                disabled={isFull}
                onPress={() => bringBack(services, player.key)}
              />
            ))}
          </div>
        </details>
      )}
    </Sheet>
  );
}
