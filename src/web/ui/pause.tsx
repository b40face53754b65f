import { Pause, Play } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.tsx";
import { Curtain } from "./curtain.tsx";

interface PauseButtonProps {
  isPaused: boolean;
  disabled?: boolean;
  onPress: (event: MouseEvent) => void;
}

export function PauseButton({ isPaused, ...rest }: PauseButtonProps): VNode {
  return <Button label={isPaused ? "Resume" : "Pause"} icon={isPaused ? Play : Pause} {...rest} />;
}

interface PauseCurtainProps {
  onContinue: (event: MouseEvent) => void;
  children?: ComponentChildren;
}

export function PauseCurtain({ onContinue, children }: PauseCurtainProps): VNode {
  return (
    <Curtain title="Paused">
      <Button label="Continue" icon={Play} look="primary" onPress={onContinue} />
      {children}
    </Curtain>
  );
}
