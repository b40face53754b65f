import "./enter-board.css";
import { ArrowLeftRight, Eraser, Lightbulb, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { clamp } from "../../../core/math.ts";
import { type Board, isSolved, solvedBoard, swapTiles } from "../../../puzzle/board/board.ts";
import { tileLabel } from "../../../puzzle/board/labels.ts";
import { explainUnsolvable, isSolvable, mendingSwap } from "../../../puzzle/board/solvability.ts";
import type { Reading } from "../../../puzzle/notation/cells.ts";
import { useServices } from "../../platform/services.ts";
import { useStored } from "../../platform/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { SideFields } from "../settings/side-fields.tsx";
import { Arranger } from "./arranger.tsx";
import { enteredBoard } from "./entry.stored.ts";
import { EMPTY_ENTRY, type Entry, readEntry, withBoard, withSize, withText } from "./entry.ts";

interface EnterBoardSheetProps {
  onPlay: (reading: Reading, wantsHints: boolean) => void;
  onClose: () => void;
}

const FEWEST_TEXT_ROWS = 4;
const MOST_TEXT_ROWS = 6;

/** What has been entered outlives the sheet, which a stray tap closes, and the page. */
export function EnterBoardSheet(props: EnterBoardSheetProps): VNode | null {
  const kept = useStored(enteredBoard, async (store) => (await store.get(enteredBoard, "")) ?? EMPTY_ENTRY);
  return kept ? <EntryForm {...props} kept={kept} /> : null;
}

/** The text is the board: arranging tiles by hand rewrites it, and typing rearranges the tiles. */
function EntryForm({ kept, onPlay, onClose }: EnterBoardSheetProps & { kept: Entry }): VNode {
  const { store, clock } = useServices();
  const [entry, setEntry] = useState(kept);
  const change = (next: Entry): void => {
    setEntry(next);
    const { width, height } = next.size;
    void store.keep(enteredBoard, "", { ...next, size: { width, height }, editedAtMs: clock.dateMs() });
  };
  const { reading, problem } = useMemo(() => readEntry(entry), [entry]);
  const { board, kind = "numbers" } = reading ?? {};
  const size = board ?? entry.size;
  const swap = board && !isSolvable(board) ? mendingSwap(board) : undefined;
  const playable = board && !swap && !isSolved(board) ? reading : undefined;
  const [textId, verdictId] = [useId(), useId()];
  const arrange = (next: Board): void => change(withBoard(entry, next, kind));

  return (
    <Sheet title="Enter a board" wide onClose={onClose}>
      <div class="enter">
        <div class="enter-text">
          <label for={textId}>Paste or type the tiles, with 0 for the gap</label>
          <Button label="Clear" icon={Eraser} look="icon-only" onPress={() => change({ text: "", size })} />
          <textarea
            id={textId}
            class="input"
            placeholder="1 2 3/4 0 6/7 5 8"
            data-opens-links
            spellcheck={false}
            autocapitalize="off"
            aria-invalid={problem !== undefined}
            aria-describedby={verdictId}
            rows={clamp(size.height, FEWEST_TEXT_ROWS, MOST_TEXT_ROWS)}
            value={entry.text}
            onInput={(event) => change(withText(entry, event.currentTarget.value))}
          />
        </div>
        <div class="enter-size">
          <SideFields size={size} onChange={(picked) => change(withSize(entry, picked))} />
        </div>
        <Arranger
          board={board ?? solvedBoard(size)}
          kind={kind}
          isOff={!board}
          suspects={swap}
          onChange={arrange}
        />
        <div class="enter-verdict">
          <p id={verdictId} role="status" class={problem || swap ? "is-wrong" : undefined}>
            {reading ? verdictOn(reading) : problem}
          </p>
          <div class="button-row">
            {board && swap ? (
              <Button
                label={`Swap ${swap.map((tile) => tileLabel(tile, kind)).join(" and ")}`}
                icon={ArrowLeftRight}
                look="primary"
                onPress={() => arrange(swapTiles(board, ...swap))}
              />
            ) : (
              <Button
                label="Walk me through it"
                icon={Lightbulb}
                look="primary"
                disabled={!playable}
                onPress={() => playable && onPlay(playable, true)}
              />
            )}
            <Button
              label="Play"
              icon={Play}
              disabled={!playable}
              onPress={() => playable && onPlay(playable, false)}
            />
          </div>
        </div>
      </div>
    </Sheet>
  );
}

function verdictOn({ board, kind, inferred }: Reading): string {
  const note = inferred ? `Read as shown: ${inferred}. ` : "";
  if (isSolved(board)) return `${note}The tiles are in order. Pick one, then another, to swap them.`;
  return note + (isSolvable(board) ? "This board can be solved." : explainUnsolvable(board, { kind }));
}
