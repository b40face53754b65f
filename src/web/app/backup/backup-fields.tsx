import { Download, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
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
        <Button label="Export a backup" icon={Download} onPress={() => notices.reportFailure(save())} />
        <FileButton label="Import a backup" icon={Upload} expects="backup" />
      </div>
      <p class="soft">
        Last backup: {lastDay === clock.today() ? `today, ${lastDay}` : (lastDay ?? "never")}.
      </p>
    </>
  );
}
