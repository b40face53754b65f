import type { VNode } from "preact";
import { useServices } from "../platform/services.ts";
import { Choice, Switch } from "./fields.tsx";
import { toggleSound } from "./preference-controls.tsx";

const THEMES = [
  ["system", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

export function PreferenceFields(): VNode {
  const { preferences } = useServices();
  const { theme, sound } = preferences.value;
  return (
    <>
      <Choice
        label="Theme"
        options={THEMES}
        value={theme}
        onChange={(chosen) => preferences.change({ theme: chosen })}
      />
      <Switch label="Sound" value={sound} onChange={() => toggleSound(preferences)} />
    </>
  );
}
