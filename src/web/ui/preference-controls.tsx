import { Volume2, VolumeX } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../core/words.ts";
import { type Services, useServices } from "../platform/services.ts";
import { Button } from "./button.tsx";

export function toggleSound(preferences: Services["preferences"]): void {
  preferences.change({ sound: !preferences.value.sound });
}

export function MuteButton(): VNode {
  const { preferences } = useServices();
  const { sound } = preferences.value;
  return (
    <Button
      label={sound ? t("Mute") : t("Unmute")}
      icon={sound ? Volume2 : VolumeX}
      look="icon-only"
      onPress={() => toggleSound(preferences)}
    />
  );
}
