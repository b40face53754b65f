import type { VNode } from "preact";
import { readDay } from "../../core/daily.ts";
import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { MODES } from "../../runner/sim/setup.ts";
import { forgetQuery, type Route } from "../platform/router.ts";
import type { Services } from "../platform/services.ts";
import { settingsOf } from "../platform/settings.ts";
import { runnerSettings } from "./game.stored.ts";
import { RunnerModel } from "./model.ts";
import { RunnerScreen } from "./screen.tsx";

export async function open(route: Route, services: Services): Promise<VNode> {
  const settings = settingsOf(services.store, runnerSettings);
  await settings.load();
  if (route.path[1] === "replay") return (await import("./replay-screen.tsx")).openReplay(route, services);

  const today = services.clock.today();
  const day = readDay(route.query.get("day"), today);
  const wanted = route.query.get("mode");
  const mode = MODES.find((each) => each === wanted);
  if (mode) settings.change({ mode });
  else if (wanted !== null)
    throw new InputError(
      t("The runner has no mode {text}. Its modes are {list}.", {
        text: quote(wanted),
        list: MODES.join(", "),
      }),
    );
  // Another day's course stays in the address, so that a reload finds its game.
  if (day === today) forgetQuery();
  return <RunnerScreen model={await RunnerModel.open(services, day === today ? undefined : day)} />;
}
