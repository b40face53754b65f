import type { VNode } from "preact";
import type { Route } from "../../platform/router.ts";
import type { Services } from "../../platform/services.ts";
import { shouldAdviseBackup } from "../persistence.ts";
import { eraseRemoved } from "../players/roster.ts";
import { Home } from "./home.tsx";
import { loadOverview } from "./overview.ts";

export async function open(_: Route, services: Services): Promise<VNode> {
  services.notices.reportFailure(
    eraseRemoved(services, async () => (await import("../backup/collections.ts")).COLLECTIONS),
  );
  const overview = await loadOverview(services);
  const hasProgress = overview.streak > 0 || overview.cards.some(({ best, earned }) => best ?? earned);
  return <Home first={overview} advisesBackup={hasProgress && (await shouldAdviseBackup(services))} />;
}
