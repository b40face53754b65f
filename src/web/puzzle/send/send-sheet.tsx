import "./send-sheet.css";
import type { Signal } from "@preact/signals";
import { Download, Link, Printer, Share } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../../core/errors.ts";
import { countCharacters } from "../../../core/text.ts";
import { inLanguage, type Language, languageInUse, msg, t } from "../../../core/words.ts";
import { formatSize, parseSize, type Size } from "../../../puzzle/board/board.ts";
import { shuffleLightly } from "../../../puzzle/board/light-shuffle.ts";
import { shuffle } from "../../../puzzle/board/shuffle.ts";
import { fetchLanguage } from "../../platform/language.ts";
import { LANGUAGES } from "../../platform/languages.ts";
import { leftToRight } from "../../platform/region.ts";
import { useServices } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { Choice, Select } from "../../ui/fields.tsx";
import { download } from "../../ui/files.tsx";
import { ShareSheet } from "../../ui/share-sheet.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { Tiles } from "../board/tiles.tsx";
import { boardLink, LONGEST_MESSAGE } from "../game/links.ts";
import type { SheetProps } from "../game/model.ts";
import { isOwnPhoto, PICTURES } from "../pictures/built-in.ts";
import { usePicture } from "../pictures/use-picture.ts";
import { draftFor } from "./draft.ts";
import { makeSentFile, OWN_SITE, packPicture } from "./make-file.ts";
import { usePrintSheet } from "./print-sheet.tsx";
import { playsWithoutScripts } from "./radio-board.ts";
import { fileNameOf } from "./sent-page.ts";

const SIZES = ["3x3", "4x4", "5x5"];
/** How many moves from solved. */
const SHUFFLES = [
  [5, msg("A few moves")],
  [14, msg("shuffle|Medium")],
  ["full", msg("Full shuffle")],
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
      () => isWanted && notices.reportProblem(t("The picture could not be put in a file. Try again.")),
    );
    return () => {
      isWanted = false;
    };
  }, [url]);
  return packed?.from === url ? packed?.dataUrl : undefined;
}

/** The sender's choice, and the last language whose words have come. If they fail to, the choice goes back. */
function useLanguage(): [code: string, choose: (code: string) => void, language: Language] {
  const { notices } = useServices();
  const [own] = useState(languageInUse);
  const [language, setLanguage] = useState(own);
  const [code, setCode] = useState(own.code);
  useEffect(() => {
    let isWanted = true;
    (code === own.code ? Promise.resolve(own) : fetchLanguage(code)).then(
      (fetched) => isWanted && setLanguage(fetched),
      (error: unknown) => {
        if (!isWanted) return;
        notices.reportProblem(messageOf(error));
        setCode(language.code);
      },
    );
    return () => {
      isWanted = false;
    };
  }, [code]);
  return [code, setCode, language];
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

  const draft = useMemo(() => draftFor(isPicture ? pictureId : tiles), [pictureId, tiles]);
  const message = draft.text.value.trim();
  const [code, chooseLanguage, language] = useLanguage();
  usePrintSheet(board, look, message, language);
  const name = inLanguage(
    language,
    () => (isPicture && PICTURES.find(({ id }) => id === pictureId)?.name) || "",
  );
  const isTooLong = countCharacters(message) > LONGEST_MESSAGE;
  const hasParts = language.code === code && (!isPicture || packed !== undefined);
  const isReady = hasParts && !isTooLong;
  const hasLink = !isPicture || !isOwnPhoto(pictureId);
  const canShare = navigator.canShare?.({ files: [new File([""], "puzzle.html", { type: "text/html" })] });

  const makeFile = (): File => {
    draft.isSent = true;
    return makeSentFile(
      { board, tiles, message, name, numbered: [...(look.numbered ?? [])] },
      packed,
      language,
    );
  };
  const save = (): void => {
    const file = makeFile();
    download(file.name, file, file.type);
  };
  const share = (): Promise<void> =>
    navigator.share({ files: [makeFile()] }).catch((error: unknown) => {
      if (error instanceof DOMException && error.name === "AbortError") return;
      notices.reportProblem(t("This browser would not share the file. Save it, and attach it yourself."));
    });

  return (
    <Sheet title={t("Send this puzzle")} wide onClose={onClose}>
      <div class="send">
        <div class="send-preview" role="img" aria-label={t("Preview")}>
          <div class="tray" style={{ "--shape": board.width / board.height }}>
            <Tiles board={board} look={look} />
          </div>
        </div>
        <div class="send-fields">
          <Choice
            label={t("Size")}
            options={[...new Set([...SIZES, sizeInPlay])].map((each) => [
              each,
              leftToRight(each.replace("x", "×")),
            ])}
            value={size}
            onChange={setSize}
          />
          {!playsWithoutScripts(board) && (
            <p class="send-warning">
              {t("At this size the file needs a browser. A chat app's preview will not play it.")}
            </p>
          )}
          <Choice
            label={t("How hard")}
            options={SHUFFLES.map(([value, label]) => [value, t(label)])}
            value={moves}
            onChange={setMoves}
          />
          <MessageField text={draft.text} />
          <Select
            label={t("Language of the puzzle")}
            options={Object.entries(LANGUAGES)}
            value={code}
            onChange={chooseLanguage}
          />
        </div>
        <p class="soft">
          {t("The file is named {name}, and holds only what you see here.", {
            name: fileNameOf(name, language),
          })}{" "}
          {playsWithoutScripts(board)
            ? t("It is made to play even in a chat app's preview.")
            : OWN_SITE && t("It links to {site}.", { site: leftToRight(OWN_SITE) })}
        </p>
        <div class="button-row send-actions">
          {canShare && (
            <Button label={t("Share")} icon={Share} look="primary" disabled={!isReady} onPress={share} />
          )}
          <Button
            label={t("Save as a file")}
            icon={Download}
            look={canShare ? "plain" : "primary"}
            disabled={!isReady}
            onPress={save}
          />
          {hasLink && (
            <Button
              label={t("Link")}
              icon={Link}
              disabled={isTooLong}
              onPress={() => {
                draft.isSent = true;
                setShowsLink(true);
              }}
            />
          )}
          <Button label={t("Print")} icon={Printer} disabled={!hasParts} onPress={() => print()} />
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
      <label for={fieldId}>{t("Message")}</label>
      <small id={limitId} class={excess > 0 ? "is-wrong" : "soft"} role={excess > 0 ? "alert" : undefined}>
        {excess > 0
          ? t("{excess} over the limit of {most, plural, one {# character} other {# characters}}", {
              excess,
              most: LONGEST_MESSAGE,
            })
          : t("{length} of {most, plural, one {# character} other {# characters}}", {
              length,
              most: LONGEST_MESSAGE,
            })}
      </small>
      <textarea
        id={fieldId}
        class="input"
        dir="auto"
        rows={2}
        placeholder={t("Optional. Solving the puzzle reveals it.")}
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
