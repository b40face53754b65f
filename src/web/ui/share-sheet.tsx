import "./share-sheet.css";
import { Copy, Download } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { useServices } from "../platform/services.ts";
import { Button } from "./button.tsx";
import { copyText } from "./clipboard.ts";
import { download } from "./files.tsx";
import { Sheet } from "./sheet.tsx";

export interface Shareable {
  /** What follows the site's address in the link. */
  readonly hash: string;
  readonly file?: { readonly name: string; readonly text: string };
  /** A result to post in a chat, which ends in a link of its own. */
  readonly result?: string | undefined;
  /** What the link holds, and what it leaves out. */
  readonly about?: string;
}

interface ShareSheetProps extends Shareable {
  onClose: () => void;
}

/** Mail and chat programs cut links that are much longer. */
export const LONGEST_LINK = 8000;
/** A denser code is too fine for a camera to read off a phone's screen. */
const LONGEST_QR_LINK = 1800;

const OWN_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

export function ShareSheet({ hash, file, result, about, onClose }: ShareSheetProps): VNode {
  const { notices } = useServices();
  const link = new URL(hash, location.href).href;
  const offersLink = link.length <= LONGEST_LINK || !file;
  return (
    <Sheet title="Share" onClose={onClose}>
      {result && (
        <>
          <p class="reply">{result}</p>
          <Button label="Copy result" icon={Copy} look="primary" onPress={() => copyText(result, notices)} />
        </>
      )}
      {about && <p>{about}</p>}
      {offersLink ? (
        <input
          class="input"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      ) : (
        <p>This is too long for a link. Send it as a file, which Tilecade opens.</p>
      )}
      {offersLink && OWN_HOSTS.includes(location.hostname) && (
        <p class="soft">This link opens only on this computer.{file && " The file works anywhere."}</p>
      )}
      <div class="button-row fills">
        {offersLink && (
          <Button
            label="Copy link"
            icon={Copy}
            look={result ? "plain" : "primary"}
            onPress={() => copyText(link, notices)}
          />
        )}
        {file && (
          <Button
            label="Save as a file"
            icon={Download}
            look={offersLink ? "plain" : "primary"}
            onPress={() => download(file.name, file.text)}
          />
        )}
      </div>
      {file && <p class="soft">The file is named {file.name}.</p>}
      {link.length <= LONGEST_QR_LINK && <QrCode text={link} />}
    </Sheet>
  );
}

function QrCode({ text }: { text: string }): VNode {
  const { size, data } = useMemo(() => encode(text, { ecc: "L", border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={squares.join("")} />
    </svg>
  );
}
