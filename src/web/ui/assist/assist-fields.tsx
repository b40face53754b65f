import { Ear } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatNumber, t } from "../../../core/words.ts";
import { SCAN_PACES_MS, SPEEDS } from "../../platform/preferences.stored.ts";
import { useServices } from "../../platform/services.ts";
import { Button } from "../button.tsx";
import { Choice, Switch } from "../fields.tsx";
import { lazy } from "../lazy.tsx";
import { Sheet } from "../sheet.tsx";

const Lesson = lazy(() => import("./lesson.tsx").then((module) => module.Lesson));

const SPEED_OPTIONS = SPEEDS.map((speed) => [speed, `${speed * 100}%`] as const);

export function AssistFields(): VNode {
  const { preferences } = useServices();
  const { soundGuide, oneSwitch, scanMs, speed } = preferences.value;
  const [isLearning, setIsLearning] = useState(false);
  const learn = (): void => {
    preferences.change({ sound: true });
    setIsLearning(true);
  };
  return (
    <>
      <Switch
        label={t("Sound guide")}
        value={soundGuide}
        onChange={(isOn) => preferences.change({ soundGuide: isOn, ...(isOn && { sound: true }) })}
      />
      {soundGuide && <Button label={t("Learn the sounds")} icon={Ear} onPress={learn} />}
      <Switch
        label={t("One switch")}
        value={oneSwitch}
        onChange={(isOn) => preferences.change({ oneSwitch: isOn })}
      />
      {oneSwitch && (
        <>
          <p class="soft">
            {t("Any key, tap or gamepad button chooses what is lit. Hold it to pause, or to go back.")}
          </p>
          <Choice
            label={t("Time for each choice")}
            options={SCAN_PACES_MS.map((ms) => [
              ms,
              t("{seconds} s", { seconds: formatNumber(ms / 1000, ms % 1000 ? 1 : 0) }),
            ])}
            value={scanMs}
            onChange={(chosen) => preferences.change({ scanMs: chosen })}
          />
        </>
      )}
      <Choice
        label={t("Game speed")}
        options={SPEED_OPTIONS}
        value={speed}
        onChange={(chosen) => preferences.change({ speed: chosen })}
      />
      {isLearning && <Lesson onClose={() => setIsLearning(false)} />}
    </>
  );
}

export function AssistSheet({ onClose }: { onClose: () => void }): VNode {
  return (
    <Sheet title={t("Assisted play")} onClose={onClose}>
      <AssistFields />
    </Sheet>
  );
}
