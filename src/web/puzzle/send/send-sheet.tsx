import "./send-sheet.css";
import type { Signal } from "@preact/signals";
import { Download, Link, Printer, Share } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import { countCharacters } from "../../../core/text.ts";
import { formatSize, parseSize, type Size } from "../../../puzzle/board/board.ts";
import { shuffle, shuffleLightly } from "../../../puzzle/board/shuffle.ts";
import { useServices } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { download } from "../../ui/files.tsx";
import { ShareSheet } from "../../ui/share-sheet.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { Tiles } from "../board/tiles.tsx";
import { boardLink, LONGEST_MESSAGE } from "../game/links.ts";
import type { SheetProps } from "../game/model.ts";
import { isOwnPhoto, PICTURES } from "../pictures/built-in.ts";
import { usePicture } from "../pictures/use-picture.ts";
import { draftFor } from "./draft.ts";
import { fileNameOf, makeSentFile, OWN_SITE, packPicture } from "./make-file.tsx";
import { usePrintSheet } from "./print-sheet.tsx";

const SIZES = ["3x3", "4x4", "5x5"];
/** How many moves from solved. */
const SHUFFLES = [
  [5, "A few moves"],
  [14, "Medium"],
  ["full", "Full shuffle"],
] as const;

/** The picture as a sent file holds it, once it is ready. */
function usePacked(url: string | undefined, { width, height }: Size): string | undefined {
  const { notices } = useServices();
  const [packed, setPacked] = useState<{ from: string; dataUrl: string }>();
  useEffect(() => {
    if (!url) return undefined;
    let isWanted = true;
    packPicture(url, width * height).then(
      (dataUrl) => isWanted && setPacked({ from: url, dataUrl }),
      () => isWanted && notices.reportProblem("The picture could not be put in a file. Try again."),
    );
    return () => {
      isWanted = false;
    };
  }, [url]);
  return packed?.from === url ? packed?.dataUrl : undefined;
}

export function SendSheet({ model, onClose }: SheetProps): VNode {
  const { notices, newSeed } = useServices();
  const { tiles, pictureId } = model.faces;
  const sizeInPlay = formatSize(model.game.attempt.deal);
  const [size, setSize] = useState(sizeInPlay);
  const [moves, setMoves] = useState<(typeof SHUFFLES)[number][0]>(SHUFFLES[1][0]);
  const [showsLink, setShowsLink] = useState(false);
  const board = useMemo(
    () =>
      moves === "full"
        ? shuffle(parseSize(size), newSeed())
        : shuffleLightly(parseSize(size), moves, newSeed()),
    [size, moves],
  );
  const isPicture = tiles === "picture";
  const picture = usePicture(isPicture ? pictureId : undefined, board);
  const look = { kind: tiles, pictureUrl: picture?.url, numbered: picture?.lookAlikes };
  const packed = usePacked(picture?.url, board);
  usePrintSheet(board, look);

  const draft = useMemo(() => draftFor(isPicture ? pictureId : tiles), [pictureId, tiles]);
  const message = draft.text.value.trim();
  const name = (isPicture && PICTURES.find(({ id }) => id === pictureId)?.name) || "";
  const isTooLong = countCharacters(message) > LONGEST_MESSAGE;
  const isReady = !isTooLong && (!isPicture || packed !== undefined);
  const hasLink = !isPicture || !isOwnPhoto(pictureId);
  const canShare = navigator.canShare?.({ files: [new File([""], "puzzle.html", { type: "text/html" })] });

  const advice = useRef<HTMLParagraphElement>(null);
  const makeFile = (): File => {
    // On a small screen it lies under the buttons, and now is when it matters.
    advice.current?.scrollIntoView({ block: "nearest" });
    draft.isSent = true;
    return makeSentFile({ board, tiles, message, name, numbered: [...(look.numbered ?? [])] }, packed);
  };
  const save = (): void => {
    const file = makeFile();
    download(file.name, file, file.type);
  };
  const share = (): Promise<void> =>
    navigator.share({ files: [makeFile()] }).catch((error: unknown) => {
      if (error instanceof DOMException && error.name === "AbortError") return;
      notices.reportProblem("This browser would not share the file. Save it, and attach it yourself.");
    });

  return (
    <Sheet title="Send this puzzle" wide onClose={onClose}>
      <div class="send">
        <div class="send-preview" role="img" aria-label="Preview">
          <div class="tray" style={{ "--shape": board.width / board.height }}>
            <Tiles board={board} look={look} />
          </div>
        </div>
        <div class="send-fields">
          <Choice
            label="Size"
            options={[...new Set([...SIZES, sizeInPlay])].map((each) => [each, each.replace("x", "×")])}
            value={size}
            onChange={setSize}
          />
          <Choice label="How hard" options={SHUFFLES} value={moves} onChange={setMoves} />
          <MessageField text={draft.text} />
        </div>
        <p ref={advice} class="soft">
          The file is named {fileNameOf(name)}, and holds only what you see here.{" "}
          {OWN_SITE && `It links to ${OWN_SITE}. `}
          It plays offline in any browser, but phone mail and chat apps show just a still. On Android, open it
          with Chrome.{" "}
          {hasLink
            ? "For an iPhone, send the link instead."
            : "For an iPhone, put it on a website, or have it opened in Tilecade."}
        </p>
        <div class="button-row send-actions">
          {canShare && (
            <Button label="Share" icon={Share} look="primary" disabled={!isReady} onPress={share} />
          )}
          <Button
            label="Save as a file"
            icon={Download}
            look={canShare ? "plain" : "primary"}
            disabled={!isReady}
            onPress={save}
          />
          {hasLink && (
            <Button
              label="Link"
              icon={Link}
              disabled={isTooLong}
              onPress={() => {
                draft.isSent = true;
                setShowsLink(true);
              }}
            />
          )}
          <Button label="Print" icon={Printer} disabled={isPicture && !packed} onPress={() => print()} />
        </div>
      </div>
      {showsLink && (
        <ShareSheet
          hash={boardLink(board, { tiles, pictureId, message })}
          onClose={() => setShowsLink(false)}
        />
      )}
    </Sheet>
  );
}

function MessageField({ text }: { text: Signal<string> }): VNode {
  const length = countCharacters(text.value.trim());
  const [fieldId, limitId] = [useId(), useId()];
  const excess = length - LONGEST_MESSAGE;
  return (
    <div class="send-message">
      <label for={fieldId}>Message</label>
      <small id={limitId} class={excess > 0 ? "is-wrong" : "soft"} role={excess > 0 ? "alert" : undefined}>
        {excess > 0 ? `${excess} over the limit of` : `${length} of`} {LONGEST_MESSAGE} characters
      </small>
      <textarea
        id={fieldId}
        class="input"
        dir="auto"
        rows={2}
        placeholder="Optional. Solving the puzzle reveals it."
        aria-describedby={limitId}
        aria-invalid={excess > 0}
        value={text.value}
        onInput={(event) => {
          text.value = event.currentTarget.value;
        }}
      />
    </div>
  );
}
