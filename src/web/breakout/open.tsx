import "./theme.css";
import type { VNode } from "preact";
import { InputError } from "../../core/errors.ts";
import { t } from "../../core/words.ts";
import type { Route } from "../platform/router.ts";
import type { Services } from "../platform/services.ts";
import { settingsOf } from "../platform/settings.ts";
import { openClassic } from "./classic/screen.tsx";
import { openGauntlet, openLastGauntlet } from "./gauntlet/screen.tsx";
import { openLastSet, openSetLevel, openSharedLevel } from "./levels/open.tsx";
import { openPicker } from "./levels/picker.tsx";
import { openShelf } from "./levels/shelf.tsx";
import { returnOr } from "./parts/way-back.ts";
import { RecentRuns } from "./replays/list.tsx";
import { openReplay } from "./replays/screen.tsx";
import { breakoutSettings } from "./saved/records.stored.ts";

/** By what follows `#/breakout/`. */
const PAGES = new Map<string, (route: Route, services: Services) => VNode | Promise<VNode>>([
  [
    "",
    async (route, services) =>
      (await openLastGauntlet(services)) ?? (await openLastSet(services)) ?? openClassic(route, services),
  ],
  ["gauntlet", openGauntlet],
  ["collection", async (_, services) => (await import("./gauntlet/collection.tsx")).openCollection(services)],
  ["classic", openClassic],
  ["levels", openPicker],
  ["sets", openShelf],
  ["play", openSetLevel],
  ["practice", openSetLevel],
  ["level", openSharedLevel],
  ["runs", () => <RecentRuns />],
  ["replay", openReplay],
  ["editor", async (route, services) => (await import("./editor/open.tsx")).openEditor(route, services)],
]);

export async function open(route: Route, services: Services): Promise<VNode> {
  const openPage = PAGES.get(route.path[1] ?? "");
  if (!openPage) throw new InputError(t("Breakout has no such page."));
  await settingsOf(services.store, breakoutSettings).load();
  return returnOr(() => openPage(route, services));
}
