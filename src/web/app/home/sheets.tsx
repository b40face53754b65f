import type { VNode } from "preact";
import { msg, t } from "../../../core/words.ts";
import { AssistFields } from "../../ui/assist/assist-fields.tsx";
import { PreferenceFields } from "../../ui/preference-fields.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { BackupFields } from "../backup/backup-fields.tsx";

const SHEETS = {
  settings: { title: msg("Settings"), Body: Settings },
  safekeeping: { title: msg("Keep your progress"), Body: Safekeeping },
  about: { title: msg("About Tilecade"), Body: About },
};

export type HomeSheetKind = keyof typeof SHEETS;

export function HomeSheet({ kind, onClose }: { kind: HomeSheetKind; onClose: () => void }): VNode {
  const { title, Body } = SHEETS[kind];
  return (
    <Sheet title={t(title)} onClose={onClose}>
      <Body />
    </Sheet>
  );
}

function Settings(): VNode {
  return (
    <>
      <PreferenceFields />
      <h3>{t("Assisted play")}</h3>
      <AssistFields />
      <h3>{t("Your data")}</h3>
      <p class="soft">
        {t(
          "Games, results, photos and levels are kept in this browser only. A backup holds every player's in one file.",
        )}
      </p>
      <BackupFields />
      <details>
        <summary>{t("Can the browser delete them?")}</summary>
        <Advice />
      </details>
    </>
  );
}

function Safekeeping(): VNode {
  return (
    <>
      <Advice />
      <BackupFields />
    </>
  );
}

function Advice(): VNode {
  return (
    <div class="prose">
      <p>
        {t(
          "Safari deletes a site's data after seven days of use without a visit, unless the site is on the Home Screen. Any browser may do so when it is short of space.",
        )}
      </p>
      <ol>
        <li>{t("Export a backup.")}</li>
        <li>
          {t("In the browser's Share menu, choose Add to Home Screen. Other browsers call it Install.")}
        </li>
        <li>
          {t("Open Tilecade from its new icon. On an iPhone it starts empty, so import the backup there.")}
        </li>
      </ol>
    </div>
  );
}

function About(): VNode {
  return (
    <div class="prose">
      <p>
        {t("Tilecade is a small arcade: a slide puzzle, Breakout, and a lane runner on a character LCD.")}
      </p>
      <p>
        {t(
          "Nothing leaves this device. There is no account, server or tracking, and after one visit it plays offline. A link or file that you share holds the whole game itself.",
        )}
      </p>
      <h3>{t("For tinkerers")}</h3>
      <p>
        {t(
          "Tilecade's command plays in a terminal, solves boards, and tells you why an LCD is blank. Its libraries give your own programs the solver, a Breakout for bots, and the display's emulator.",
        )}
      </p>
      <p class="soft">{t("It is free software, under the MIT licence.")}</p>
    </div>
  );
}
