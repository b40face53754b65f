import "./share-sheet.css";
import { Copy, Download } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { dateKey } from "../../core/calendar.ts";
import { isNameTooLong, LONGEST_PLAYER_NAME, tidyName } from "../../core/names.ts";
import { t } from "../../core/words.ts";
import { formatRecording, linkHash, type Recording } from "../../replay/recording.ts";
import { readSenderName, sharingSettings } from "../platform/challenges.stored.ts";
import { useServices } from "../platform/services.ts";
import { settingsOf } from "../platform/settings.ts";
import { useStored } from "../platform/use-stored.ts";
import { Button } from "./button.tsx";
import { copyText } from "./clipboard.ts";
import { download } from "./files.tsx";
import { Sheet } from "./sheet.tsx";
import { SideBySide } from "./side-by-side.tsx";

interface Words {
  /** A result to post in a chat, which ends in a link of its own. */
  readonly result?: string | undefined;
  /** What the link holds, and what it leaves out. */
  readonly about?: string | undefined;
}

interface Link extends Words {
  /** What follows the site's address in the link. */
  readonly hash: string;
  readonly file?: { readonly name: string; readonly text: string };
}

interface Game extends Words {
  readonly recording: Recording;
}

export type Shareable = Link | Game;

interface Closable {
  onClose: () => void;
}

/** Mail and chat programs cut links that are much longer. */
export const LONGEST_LINK = 8000;
/** A denser code is too fine for a camera to read off a phone's screen. */
const LONGEST_QR_LINK = 1800;

const OWN_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

export function ShareSheet(props: Shareable & Closable): VNode {
  return "recording" in props ? <GameSheet {...props} /> : <LinkSheet {...props} />;
}

/** The player's own game carries the name in the field. One that is passed on keeps the name that it came with. */
function GameSheet({ recording, ...rest }: Game & Closable): VNode | null {
  const { store } = useServices();
  const known = useStored(sharingSettings, readSenderName);
  const [typed, setTyped] = useState<string>();
  const id = useId();
  const shown = recording.by ?? typed ?? known;
  const by = shown && tidyName(shown);
  const link = useMemo(() => {
    const name = `${recording.game}-${dateKey(new Date())}.tilecade`;
    return {
      hash: linkHash({ ...recording, by }),
      file: { name, text: formatRecording({ ...recording, by }) },
    };
  }, [recording, by]);
  if (shown === undefined) return null;
  const isOwn = recording.by === undefined;
  return (
    <LinkSheet {...link} {...rest}>
      {recording.answers && <SideBySide challenge={recording.answers} answer={{ ...recording, by }} />}
      {(isOwn || by) && (
        <div class="field share-name">
          <label for={id}>{isOwn ? t("Your name") : t("Played by")}</label>
          <input
            id={id}
            class="input"
            dir="auto"
            autocomplete="off"
            placeholder={t("Optional")}
            maxLength={LONGEST_PLAYER_NAME}
            readOnly={!isOwn}
            value={shown}
            onInput={({ currentTarget: { value } }) => {
              // Some phone keyboards let a word run past the limit.
              if (isNameTooLong(value)) return;
              setTyped(value);
              settingsOf(store, sharingSettings).change({ name: tidyName(value) });
            }}
          />
        </div>
      )}
    </LinkSheet>
  );
}

function LinkSheet(props: Link & Closable & { children?: ComponentChildren }): VNode {
  const { hash, file, result, about, onClose, children } = props;
  const { notices } = useServices();
  const link = new URL(hash, location.href).href;
  const offersLink = link.length <= LONGEST_LINK || !file;
  return (
    <Sheet title={t("Share")} onClose={onClose}>
      {result && (
        <>
          <p class="reply">{result}</p>
          <Button
            label={t("Copy result")}
            icon={Copy}
            look="primary"
            onPress={() => copyText(result, notices)}
          />
        </>
      )}
      {about && <p class="share-about">{about}</p>}
      {children}
      {offersLink ? (
        <input
          class="input"
          aria-label={t("Link")}
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      ) : (
        <p>{t("This is too long for a link. Send it as a file, which Tilecade opens.")}</p>
      )}
      {offersLink && OWN_HOSTS.includes(location.hostname) && (
        <p class="soft">
          {t("This link opens only on this computer.")} {file && t("The file works anywhere.")}
        </p>
      )}
      <div class="button-row fills">
        {offersLink && (
          <Button
            label={t("Copy link")}
            icon={Copy}
            look={result ? "plain" : "primary"}
            onPress={() => copyText(link, notices)}
          />
        )}
        {file && (
          <Button
            label={t("Save as a file")}
            icon={Download}
            look={offersLink ? "plain" : "primary"}
            onPress={() => download(file.name, file.text)}
          />
        )}
      </div>
      {file && <p class="soft">{t("The file is named {name}.", { name: file.name })}</p>}
      {link.length <= LONGEST_QR_LINK && <QrCode text={link} />}
    </Sheet>
  );
}

function QrCode({ text }: { text: string }): VNode {
  const { size, data } = useMemo(() => encode(text, { ecc: "L", border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("QR code of the link")}>
      <path d={squares.join("")} />
    </svg>
  );
}
