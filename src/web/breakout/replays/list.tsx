import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../core/errors.ts";
import { locale, t } from "../../../core/words.ts";
import { readBreakoutRun } from "../../../replay/breakout.ts";
import { unpackRecording } from "../../../replay/recording.ts";
import { goTo } from "../../platform/router.ts";
import { useServices } from "../../platform/services.ts";
import { useStored } from "../../platform/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { UnfinishedGames } from "../../ui/unfinished-games.tsx";
import { backToGame } from "../parts/links.ts";
import { Page } from "../parts/page.tsx";
import { pointsText } from "../parts/words.ts";
import { type KeptRun, listRuns, recentRuns } from "../saved/runs.stored.ts";
import { runTitle } from "./title.ts";

const RUNS_PER_PAGE = 30;

function titleOf({ hash, title, index = 0 }: KeptRun): string {
  try {
    const packed = new URLSearchParams(hash.split("?")[1]).get("r") ?? "";
    const run = readBreakoutRun(unpackRecording(packed));
    const name = runTitle(run);
    if (!name && title) return title;
    const level = name ?? t("Level {number}", { number: index + 1 });
    return run.mode === "level" && run.setup.lives === "unlimited"
      ? t("{level} (practice)", { level })
      : level;
  } catch (error) {
    // One that cannot be read says why when it is opened.
    if (error instanceof InputError) return title ?? t("Untitled");
    throw error;
  }
}

export function RecentRuns(): VNode {
  const when = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });
  const { store } = useServices();
  const runs = useStored(recentRuns, () => store.read(listRuns)) ?? [];
  const [shown, setShown] = useState(RUNS_PER_PAGE);
  return (
    <Page title={t("Recent runs")} section={undefined} back={backToGame(store)}>
      <p class="soft">{t("Your finished runs are kept here, to watch and to share.")}</p>
      <UnfinishedGames
        label={t("Recent runs")}
        games={runs.slice(0, shown).map(([id, run]) => ({ id, ...run }))}
        describe={(run) => ({
          title: titleOf(run),
          detail: [
            pointsText(run.score),
            ...(run.helped ? [t("With help")] : []),
            when.format(run.endedAtMs),
          ].join(" · "),
        })}
        onResume={({ hash }) => goTo(`${hash}&from=/runs`)}
        onDiscard={({ id }) => store.write((records) => records.delete(recentRuns, id))}
      />
      {runs.length > shown && (
        <Button label={t("Show more")} onPress={() => setShown(shown + RUNS_PER_PAGE)} />
      )}
    </Page>
  );
}
