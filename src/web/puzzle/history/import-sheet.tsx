import { FileUp } from "lucide-preact";
import type { TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { InputError, messageOf } from "../../../core/errors.ts";
import { t } from "../../../core/words.ts";
import { useHandedFile } from "../../platform/opening.ts";
import { useServices } from "../../platform/services.ts";
import { causeOf } from "../../platform/storage/connection.ts";
import { FileButton } from "../../ui/files.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { openRecording } from "../challenge/challenge.ts";
import { importTimerSolves } from "./import-solves.ts";
import { readTimerFile } from "./timer-file.ts";

interface ImportSheetProps {
  /** Given the history that gained most, if any did. */
  onImported: (history: string | undefined) => void;
  onClose: () => void;
}

/** A file of a hundred cubing sessions needs no line for each. */
const MOST_LINES = 12;

export function ImportSheet({ onImported, onClose }: ImportSheetProps): VNode {
  return (
    <Sheet title={t("Bring your solves")} onClose={onClose}>
      <h3>csTimer</h3>
      <p class="soft">
        {t("Its export file, or the CSV of a session. Slide puzzle times join History, each only once.")}
      </p>
      <TimerFile onImported={onImported} />
      <h3>{t("SlidySim")}</h3>
      <p class="soft">{t("A replay link opens as a review, and as a ghost to race. Nothing is fetched.")}</p>
      <ReplayLink />
    </Sheet>
  );
}

function TimerFile({ onImported }: Pick<ImportSheetProps, "onImported">): VNode {
  const { store } = useServices();
  const [lines, setLines] = useState<readonly string[]>([]);

  async function take(file: File): Promise<readonly string[]> {
    const read = await readTimerFile(file);
    const report = await store
      .writeOrFail((records) => importTimerSolves(records, read, file))
      .catch((error: unknown) => {
        throw new InputError(`${t(causeOf(error))} ${t("Nothing was imported.")}`);
      });
    onImported(report.history);
    return report.lines;
  }

  useHandedFile("solves", (file) => {
    setLines([t("Importing…")]);
    take(file).then(setLines, (error: unknown) => setLines([messageOf(error)]));
  });
  const shown =
    lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), t("More was skipped too.")] : lines;
  return (
    <div class="import-step">
      <FileButton label={t("Choose a csTimer file")} icon={FileUp} look="primary" expects="solves" />
      <p class="reply" role="status">
        {shown.join("\n")}
      </p>
    </div>
  );
}

function ReplayLink(): VNode {
  const [link, setLink] = useState("");
  const [problem, setProblem] = useState("");
  const open = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    try {
      openRecording(link);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <div class="import-step">
      <form class="field find-tile" onSubmit={open}>
        <input
          class="input"
          aria-label={t("Replay link")}
          placeholder={t("Paste a replay link")}
          required
          autocomplete="off"
          value={link}
          onInput={({ currentTarget }) => setLink(currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {t("verb|Open")}
        </button>
      </form>
      <p class="reply" role="status">
        {problem}
      </p>
    </div>
  );
}
