import "./unfinished-games.css";
import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/words.ts";
import { Button } from "./button.tsx";

interface UnfinishedGamesProps<Game> {
  /** The name of a list that holds something else. */
  label?: string;
  games: readonly Game[];
  /** "4×4" and "23 moves, 0:41". */
  describe: (game: Game) => { title: string; detail: string };
  onResume: (game: Game) => void;
  onDiscard: (game: Game) => void;
}

/** Games that wait to be gone on with. Throwing one away takes a second press. */
export function UnfinishedGames<Game extends { id: string }>(props: UnfinishedGamesProps<Game>): VNode {
  const [doomedId, setDoomedId] = useState<string>();
  return (
    <ul class="unfinished-games" aria-label={props.label ?? t("Unfinished games")}>
      {props.games.map((game) => {
        const { title, detail } = props.describe(game);
        const isDoomed = doomedId === game.id;
        return (
          <li key={game.id}>
            <button type="button" class="button" onClick={() => props.onResume(game)}>
              <span>{title}</span> <small class="soft">{detail}</small>
            </button>
            <Button
              label={isDoomed ? t("Delete it") : t("Delete {name}", { name: title })}
              icon={Trash2}
              look={isDoomed ? "plain" : "icon-only"}
              onPress={() => (isDoomed ? props.onDiscard(game) : setDoomedId(game.id))}
            />
          </li>
        );
      })}
    </ul>
  );
}
