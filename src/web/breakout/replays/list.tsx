import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../core/text.ts";
import { goTo } from "../../platform/router.ts";
import { useServices } from "../../platform/services.ts";
import { useStored } from "../../platform/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { UnfinishedGames } from "../../ui/unfinished-games.tsx";
import { backToGame } from "../parts/links.ts";
import { Page } from "../parts/page.tsx";
import { listRuns, recentRuns } from "../saved/runs.stored.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const RUNS_PER_PAGE = 30;

export function RecentRuns(): VNode {
  const { store } = useServices();
  const runs = useStored(recentRuns, () => store.read(listRuns)) ?? [];
  const [shown, setShown] = useState(RUNS_PER_PAGE);
  return (
    <Page title="Recent runs" section={undefined} back={backToGame(store)}>
      <p class="soft">Your finished runs are kept here, to watch and to share.</p>
      <UnfinishedGames
        label="Recent runs"
        games={runs.slice(0, shown).map(([id, run]) => ({ id, ...run }))}
        describe={({ title, score, endedAtMs, helped }) => ({
          title,
          detail: [plural(score, "point"), ...(helped ? ["With help"] : []), WHEN.format(endedAtMs)].join(
            " · ",
          ),
        })}
        onResume={({ hash }) => goTo(`${hash}&from=/runs`)}
        onDiscard={({ id }) => store.write((records) => records.delete(recentRuns, id))}
      />
      {runs.length > shown && <Button label="Show more" onPress={() => setShown(shown + RUNS_PER_PAGE)} />}
    </Page>
  );
}
