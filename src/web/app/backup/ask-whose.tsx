import { UserPlus } from "lucide-preact";
import { render } from "preact";
import type { Player } from "../../platform/players.ts";
import { type Services, ServicesContext } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { PlayerChoice } from "../players/player-choice.tsx";

/** A backup can be dropped on any page, so the question lies over whichever is showing. */
export function askWhose(services: Services, players: readonly Player[]): Promise<string | undefined> {
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const answer = (key?: string): void => {
      render(null, holder);
      holder.remove();
      resolve(key);
    };
    render(
      <ServicesContext.Provider value={services}>
        <Sheet title="Whose backup is this?" onClose={() => answer()}>
          <p class="soft">It names nobody. Its games are added to those of the player you choose.</p>
          <div class="menu">
            {players.map((player) => (
              <PlayerChoice
                key={player.key}
                player={player}
                all={players}
                onPress={() => answer(player.key)}
              />
            ))}
            <Button label="A new player" icon={UserPlus} onPress={() => answer("new")} />
          </div>
        </Sheet>
      </ServicesContext.Provider>,
      holder,
    );
  });
}
