import type { VNode } from "preact";
import { InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { DRILL_IDS } from "../../../puzzle/path/drills.ts";
import { findStep } from "../../../puzzle/path/path.ts";
import { STEP_COUNT } from "../../../puzzle/path/stars.ts";
import type { Route } from "../../platform/router.ts";
import type { Services } from "../../platform/services.ts";
import { settingsOf } from "../../platform/settings.ts";
import { puzzleSettings } from "../settings/settings.stored.ts";
import { PathMap } from "./map.tsx";
import { loadStars } from "./progress.stored.ts";
import { StepModel } from "./step-model.ts";
import { StepScreen } from "./step-screen.tsx";

/** The map opens at the step that the player has just come from. */
let latestStep: number | undefined;

/** `#/puzzle/path`, with or without a step, and `#/puzzle/drills`. */
export async function open({ path, query }: Route, services: Services): Promise<VNode> {
  await settingsOf(services.store, puzzleSettings).load();
  if (path[1] === "drills") return openDrill(query.get("drill") ?? "first-row", services);
  const asked = query.get("step");
  if (asked === null) return <PathMap loaded={await loadStars(services.store)} cameFrom={latestStep} />;
  // Chat apps pass a link on with the punctuation that followed it.
  const found = findStep(Number(asked.replace(/[).,!?]+$/, "")));
  if (!found)
    throw new InputError(
      t("The path has steps 1 to {last}, but this link asks for {asked}.", {
        last: STEP_COUNT,
        asked: quote(asked),
      }),
    );
  const model = new StepModel(found, services);
  await model.load();
  latestStep = found.step.number;
  return <StepScreen model={model} />;
}

async function openDrill(asked: string, services: Services): Promise<VNode> {
  const id = DRILL_IDS.find((known) => known === asked);
  if (!id)
    throw new InputError(
      t("There is no drill called {asked}. The drills are {drills}.", {
        asked: quote(asked),
        drills: DRILL_IDS.join(", "),
      }),
    );
  const [{ DrillModel }, { DrillScreen }] = await Promise.all([
    import("./drill-model.ts"),
    import("./drill-screen.tsx"),
  ]);
  return <DrillScreen model={await DrillModel.open(id, services)} />;
}
