import { decodeText } from "../../../core/decode-text.ts";
import { InputError } from "../../../core/errors.ts";
import { formatBytes } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { reopen } from "../../platform/router.ts";
import type { Services } from "../../platform/services.ts";
import { download, readFile } from "../../ui/files.tsx";
import { LAST_BACKUP } from "../persistence.ts";
import { giveIdentity } from "../players/roster.ts";
import { askWhose } from "./ask-whose.tsx";
import { importBackup, makeBackup } from "./backup.ts";
import { COLLECTIONS } from "./collections.ts";
import { MOST_BACKUP_BYTES } from "./format.ts";

export async function saveBackupFile(services: Services): Promise<void> {
  const { store, clock, notices, deviceNotes } = services;
  await giveIdentity(services);
  let isWhole = true;
  const text = await makeBackup(store, COLLECTIONS, () => {
    isWhole = false;
  });
  const file = new Blob([text]);
  if (file.size > MOST_BACKUP_BYTES) {
    throw new InputError(
      t("A backup can hold {size}, and this one would be larger. Delete some photos first.", {
        size: formatBytes(MOST_BACKUP_BYTES),
      }),
    );
  }
  download(`tilecade-backup-${clock.today()}.json`, file, "application/json");
  if (isWhole) deviceNotes.write(LAST_BACKUP, clock.today());
  else notices.warn(t("Some saved data could not be read, so this backup does not hold everything."));
}

export async function openBackupFile(services: Services, file: File): Promise<void> {
  const { store, preferences, notices } = services;
  const text = decodeText(await readFile(file, MOST_BACKUP_BYTES));
  const report = await importBackup(store, COLLECTIONS, text, askWhose);
  await preferences.load();
  reopen();
  notices.notify(report);
}
