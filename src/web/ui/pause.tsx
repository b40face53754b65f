import { Pause, Play } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/words.ts";
import { Button } from "./button.tsx";
import { Curtain } from "./curtain.tsx";
import { lazy } from "./lazy.tsx";

const AssistSheet = lazy(() => import("./assist/assist-fields.tsx").then((module) => module.AssistSheet));

interface PauseButtonProps {
  isPaused: boolean;
  disabled?: boolean;
  onPress: (event: MouseEvent) => void;
}

export function PauseButton({ isPaused, ...rest }: PauseButtonProps): VNode {
  return (
    <Button
      name="pause"
      label={isPaused ? t("Resume") : t("Pause")}
      icon={isPaused ? Play : Pause}
      {...rest}
    />
  );
}

interface PauseCurtainProps {
  onContinue: (event: MouseEvent) => void;
  children?: ComponentChildren;
}

export function PauseCurtain({ onContinue, children }: PauseCurtainProps): VNode {
  const [isAssisting, setIsAssisting] = useState(false);
  return (
    <>
      <Curtain title={t("Paused")}>
        <Button label={t("Continue")} icon={Play} look="primary" onPress={onContinue} />
        {children}
        <Button label={t("Assisted play")} look="quiet" onPress={() => setIsAssisting(true)} />
      </Curtain>
      {isAssisting && <AssistSheet onClose={() => setIsAssisting(false)} />}
    </>
  );
}
