import "./screen.css";
import { ChevronLeft, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../core/words.ts";
import { closeTopmost } from "../../platform/back.ts";
import { useShortcuts } from "../../platform/keys.ts";
import { useHandedFile } from "../../platform/opening.ts";
import { goTo, HOME } from "../../platform/router.ts";
import { useServices } from "../../platform/services.ts";
import { useTitle } from "../../platform/title.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { NoticeList } from "../../ui/notices.tsx";
import { Check } from "./check.tsx";
import { CornersSheet } from "./corners-sheet.tsx";
import type { SolveModel } from "./model.ts";
import { Solution } from "./solution.tsx";
import { Start } from "./start.tsx";
import type { Walk } from "./walk.ts";

export function SolveScreen({ model, walk }: { model: SolveModel; walk: Walk }): VNode {
  const { notices } = useServices();
  const [entry, way, framing] = [model.entry.value, walk.way.value, model.framing.value];
  const { puzzle } = model.outcome.value;
  const stage =
    !entry || model.isReading.value ? "start" : way && !walk.isSetAside.value ? "solution" : "check";
  useTitle(t("Solve my puzzle"));
  useShortcuts([
    {
      keys: ["Escape"],
      label: t("Quit"),
      run: () => closeTopmost() || (stage === "solution" ? walk.setAside() : goTo(HOME.hash)),
    },
  ]);
  useLayoutEffect(() => model.watch(), []);
  useLayoutEffect(() => () => walk.stop(), [model.outcome.value]);
  useHandedFile("photo", (file) => {
    walk.stop();
    notices.leaveScreen();
    notices.reportFailure(model.take(file));
  });

  // The button that led to a stage has gone with the last one.
  const main = useRef<HTMLElement>(null);
  const lastStage = useRef(stage);
  useLayoutEffect(() => {
    if (stage !== lastStage.current && document.activeElement === document.body) main.current?.focus();
    lastStage.current = stage;
  }, [stage]);

  return (
    <main ref={main} class="solve" data-game="puzzle" tabIndex={-1}>
      <div class="solve-bar">
        {stage === "solution" ? (
          <Button
            label={t("Back to the board")}
            icon={ChevronLeft}
            look="icon-only"
            onPress={() => walk.setAside()}
          />
        ) : (
          <LinkButton label={HOME.label} icon={ChevronLeft} look="icon-only" hash={HOME.hash} />
        )}
        <h1>{t("Solve my puzzle")}</h1>
        {entry && (
          <Button label={t("Start over")} icon={RotateCcw} look="quiet" onPress={() => model.startOver()} />
        )}
      </div>
      <NoticeList place="game" />
      {stage === "start" && <Start model={model} />}
      {stage === "check" && entry && <Check model={model} walk={walk} entry={entry} />}
      {stage === "solution" && way && puzzle && (
        <Solution model={model} walk={walk} way={way} puzzle={puzzle} />
      )}
      {framing && <CornersSheet model={model} framing={framing} />}
    </main>
  );
}
