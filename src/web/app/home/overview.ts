import { breakoutCard } from "../../breakout/card.tsx";
import { dailyProgress } from "../../platform/dailies.stored.ts";
import { listPlayers, type Player } from "../../platform/players.ts";
import type { Services } from "../../platform/services.ts";
import { puzzleCard } from "../../puzzle/card.tsx";
import { runnerCard } from "../../runner/card.tsx";
import type { Card } from "../../ui/card.ts";
import { readStandings, type Standing } from "./standings.ts";

export interface Overview {
  readonly players: readonly Player[];
  readonly standings: readonly Standing[];
  readonly cards: readonly Card[];
  readonly dailies: readonly {
    readonly game: Card["game"];
    readonly hash: string;
    readonly isDone: boolean;
  }[];
  /** Days in a row on which any daily was done. */
  readonly streak: number;
}

const CARDS: readonly ((services: Services) => Promise<Card>)[] = [puzzleCard, breakoutCard, runnerCard];

export async function loadOverview(services: Services): Promise<Overview> {
  const { store, clock } = services;
  const cards = await Promise.all(CARDS.map((load) => load(services)));
  const all = cards.flatMap(({ daily }) => daily ?? []);
  return store.read(async (records) => ({
    cards,
    players: await listPlayers(records),
    standings: await readStandings(records, clock.today()),
    streak: (await dailyProgress(records, all, clock)).streak,
    dailies: await Promise.all(
      all.map(async (daily) => ({
        game: daily.game,
        hash: daily.hashOf(clock.today()),
        isDone: (await dailyProgress(records, [daily], clock)).isDoneToday,
      })),
    ),
  }));
}
