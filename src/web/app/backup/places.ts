import { scoreKey } from "../../../runner/sim/setup.ts";
import { hasGameToContinue } from "../../breakout/saved/last-played.ts";
import { breakoutSettings } from "../../breakout/saved/records.stored.ts";
import { currentIn, listGames } from "../../platform/saved-games/saved-games.ts";
import type { Collection, Records } from "../../platform/storage/records.ts";
import { runnerGames, runnerSettings } from "../../runner/game.stored.ts";

/** The settings that say where a player last was, and so whether Home offers Continue. */
export interface Place<Values> {
  readonly group: Collection<Values>;
  readonly fields: readonly string[];
  hasGame(records: Records, values: Values, today: string): Promise<boolean>;
}

const place = <Values>(each: Place<Values>): Place<Values> => each;

export const PLACES: readonly Place<unknown>[] = [
  place({ group: breakoutSettings, fields: ["lastPlayed", "difficulty"], hasGame: hasGameToContinue }),
  place({
    group: runnerSettings,
    fields: ["mode"],
    hasGame: async (records, { mode }, today) =>
      currentIn(await listGames(records, runnerGames), scoreKey({ mode, seed: today })) !== undefined,
  }),
];

/** After an import: if no game waits at the later place, and one does at either side's, that one is kept. */
export async function keepContinue(
  records: Records,
  { group, fields, hasGame }: Place<unknown>,
  sides: readonly unknown[],
  today: string,
): Promise<void> {
  const merged = await records.get(group, "");
  if (!merged || (await hasGame(records, merged, today))) return;
  for (const side of sides) {
    if (!side || !(await hasGame(records, side, today))) continue;
    const itsPlace = Object.entries(side).filter(([field]) => fields.includes(field));
    return records.put(group, "", { ...merged, ...Object.fromEntries(itsPlace) });
  }
}
