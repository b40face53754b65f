import type { VNode } from "preact";
import { languageInUse, t } from "../../core/words.ts";
import { LANGUAGES } from "../platform/languages.ts";
import { useServices } from "../platform/services.ts";
import { Choice, Select, Switch } from "./fields.tsx";
import { toggleSound } from "./preference-controls.tsx";

export function PreferenceFields(): VNode {
  const { preferences } = useServices();
  const { theme, sound } = preferences.value;
  const { code } = languageInUse();
  return (
    <>
      <Select
        label={t("Language")}
        options={Object.entries(LANGUAGES)}
        value={code}
        onChange={(language) => preferences.change({ language })}
      />
      {code !== "en" && (
        <p class="soft">
          {t(
            "This language is model-translated. To correct it or add one, edit the files in Tilecade's locales folder.",
          )}
        </p>
      )}
      <Choice
        label={t("Theme")}
        options={[
          ["system", t("Automatic")],
          ["light", t("theme|Light")],
          ["dark", t("theme|Dark")],
        ]}
        value={theme}
        onChange={(chosen) => preferences.change({ theme: chosen })}
      />
      <Switch label={t("Sound")} value={sound} onChange={() => toggleSound(preferences)} />
    </>
  );
}
