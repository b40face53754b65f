import "./unsaved-mark.css";
import type { VNode } from "preact";
import { t } from "../../core/words.ts";
import { useServices } from "../platform/services.ts";
import { Button } from "../ui/button.tsx";

/** Stays for as long as storage fails: a message that can be dismissed would be forgotten. */
export function UnsavedMark(): VNode | null {
  const services = useServices();
  const cause = services.store.problem.value;
  if (!cause) return null;
  const backUp = (): void =>
    services.notices.reportFailure(
      import("./backup/backup-file.ts").then((file) => file.saveBackupFile(services)),
    );
  return (
    <div class="unsaved-mark" role="alert">
      <p>
        <strong>{t("Not saved.")}</strong> {t("You can play on, but Tilecade cannot save.")} {t(cause)}
      </p>
      <Button label={t("Back up")} onPress={backUp} />
    </div>
  );
}
