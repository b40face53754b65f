import "./list.css";
import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { plural } from "../../../core/text.ts";
import type { Route } from "../../platform/router.ts";
import type { Services } from "../../platform/services.ts";
import { BACK_TO_GAME } from "../parts/links.ts";
import { Page } from "../parts/page.tsx";
import { listRuns } from "../saved/runs.stored.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export async function openRuns(_: Route, { store }: Services): Promise<VNode> {
  const runs = await store.read(listRuns);
  return (
    <Page title="Recent runs" section={undefined} back={BACK_TO_GAME}>
      <p class="soft">Your finished runs are kept here, to watch and to share.</p>
      <ul class="run-list">
        {runs.map(([id, { title, score, endedAtMs, hash }]) => (
          <li key={id}>
            <a class="button" href={`${hash}&from=/runs`}>
              <Play size={20} aria-hidden="true" />
              <span>
                {title} <small>{WHEN.format(endedAtMs)}</small>
              </span>
              {plural(score, "point")}
            </a>
          </li>
        ))}
      </ul>
    </Page>
  );
}
