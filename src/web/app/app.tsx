import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { pageAt } from "../../core/routes.ts";
import { t } from "../../core/words.ts";
import { needWords } from "../platform/language.ts";
import { explain } from "../platform/notices.ts";
import { type Route, route } from "../platform/router.ts";
import { type Services, ServicesContext } from "../platform/services.ts";
import { lazy } from "../ui/lazy.tsx";
import { NoticeList } from "../ui/notices.tsx";
import { Waiting } from "../ui/waiting.tsx";
import { Problem } from "./problem.tsx";
import { question } from "./question.ts";
import { UnsavedMark } from "./unsaved-mark.tsx";

/** Loads whatever a screen needs, then gives its view. What it throws is shown to the player. */
type OpenScreen = (route: Route, services: Services) => Promise<VNode>;

const SCREENS = new Map<string, () => Promise<{ open: OpenScreen }>>([
  ["", () => import("./home/open.tsx")],
  ["puzzle", () => import("../puzzle/open.tsx")],
  ["puzzle/solve", () => import("../puzzle/solve/open.tsx")],
  ["puzzle/path", () => import("../puzzle/path/open.tsx")],
  ["puzzle/drills", () => import("../puzzle/path/open.tsx")],
  ["breakout", () => import("../breakout/open.tsx")],
  ["runner", () => import("../runner/open.tsx")],
  ["versus", () => import("./versus/open.tsx")],
  ["lcd", () => import("../lcd/open.tsx")],
]);

const OneSwitch = lazy(() => import("./one-switch/one-switch.ts").then((module) => module.OneSwitch));

async function openScreen(target: Route, services: Services): Promise<VNode> {
  const page = target.path.join("/");
  const words = needWords(page === "" ? "home" : page === "puzzle" ? page : "all");
  const load = SCREENS.get(page) ?? SCREENS.get(target.path[0] ?? "");
  try {
    const [screen] = await Promise.all([load?.(), words]);
    if (!screen || pageAt(target.path) === undefined)
      return <Problem message={t("Tilecade has no such page.")} />;
    return await screen.open(target, services);
  } catch (error) {
    return <Problem message={explain(error)} />;
  }
}

export function App({ services }: { services: Services }): VNode {
  const target = route.value;
  const [opened, setOpened] = useState<{ route: Route; screen: ComponentChildren }>();
  useLayoutEffect(() => services.notices.leaveScreen(), [target]);
  useEffect(() => {
    void openScreen(target, services).then(
      (screen) => route.peek() === target && setOpened({ route: target, screen }),
    );
  }, [target]);
  // The old screen leaves first, so its game is saved before the next one reads it.
  return (
    <ServicesContext.Provider value={services}>
      <UnsavedMark />
      <NoticeList place="page" />
      {opened?.route === target ? opened.screen : <Waiting />}
      {question.value}
      {services.preferences.value.oneSwitch && <OneSwitch />}
    </ServicesContext.Provider>
  );
}
