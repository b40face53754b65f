import { UserPlus } from "lucide-preact";
import { t } from "../../../core/words.ts";
import type { Player } from "../../platform/players.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { PlayerChoice } from "../players/player-choice.tsx";
import { question } from "../question.ts";

export function askWhose(players: readonly Player[]): Promise<string | undefined> {
  return new Promise((resolve) => {
    const answer = (key?: string): void => {
      question.value = undefined;
      resolve(key);
    };
    question.value = (
      <Sheet title={t("Whose backup is this?")} onClose={() => answer()}>
        <p class="soft">{t("It names nobody. Its games are added to those of the player you choose.")}</p>
        <div class="menu">
          {players.map((player) => (
            <PlayerChoice key={player.key} player={player} all={players} onPress={() => answer(player.key)} />
          ))}
          <Button label={t("A new player")} icon={UserPlus} onPress={() => answer("new")} />
        </div>
      </Sheet>
    );
  });
}
