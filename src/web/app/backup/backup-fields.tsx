import { Download, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDay } from "../../../core/calendar.ts";
import { t } from "../../../core/words.ts";
import { useServices } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/files.tsx";
import { LAST_BACKUP } from "../persistence.ts";

const loadBackup = (): Promise<typeof import("./backup-file.ts")> => import("./backup-file.ts");

export function BackupFields(): VNode {
  const services = useServices();
  const { notices, deviceNotes, clock } = services;
  const [lastDay, setLastDay] = useState(() => deviceNotes.read(LAST_BACKUP));
  const save = async (): Promise<void> => {
    await (await loadBackup()).saveBackupFile(services);
    setLastDay(deviceNotes.read(LAST_BACKUP));
  };
  return (
    <>
      <div class="button-row fills">
        <Button label={t("Export a backup")} icon={Download} onPress={() => notices.reportFailure(save())} />
        <FileButton label={t("Import a backup")} icon={Upload} expects="backup" />
      </div>
      <p class="soft">
        {lastDay === clock.today()
          ? t("Last backup: today.")
          : lastDay
            ? t("Last backup: {date}.", { date: formatDay(lastDay, { dateStyle: "long" }) })
            : t("Last backup: never.")}
      </p>
    </>
  );
}
