import type { VNode } from "preact";
import { InputError } from "../../core/errors.ts";
import { formatBytes, quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import type { FileKind } from "../platform/opening.ts";
import { useServices } from "../platform/services.ts";
import { Face, type FaceProps } from "./button.tsx";

const DOWNLOAD_GRACE_MS = 60_000;

export function download(name: string, data: BlobPart, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/** A file's bytes. One past the limit is refused without being read. */
export async function readFile(file: File, mostBytes: number): Promise<Uint8Array> {
  if (file.size > mostBytes)
    throw new InputError(
      t("{name} is larger than the limit of {size}.", {
        name: quote(file.name),
        size: formatBytes(mostBytes),
      }),
    );
  return new Uint8Array(await file.arrayBuffer());
}

interface FileButtonProps extends FaceProps {
  /** What it asks for. A file of another kind opens all the same, on its own page. */
  expects?: FileKind;
  /** A phone opens its camera at once. */
  usesCamera?: boolean;
  /** Takes the file in the opener's place. */
  onChoose?: (file: File) => void;
}

/** HEIC is offered even where it cannot be opened: a message says more than a greyed-out file. */
const ACCEPTED: Partial<Record<FileKind, string>> = {
  photo: "image/*,.heic,.heif",
  sent: ".html,.htm,text/html",
};

/** A real file input that looks like a button. */
export function FileButton({
  label,
  icon,
  look = "plain",
  expects,
  usesCamera,
  onChoose,
}: FileButtonProps): VNode {
  const { open } = useServices();
  return (
    <label class={`button file-button ${look}`}>
      <Face label={label} icon={icon} look={look} />
      <input
        title={label}
        type="file"
        accept={expects && ACCEPTED[expects]}
        capture={usesCamera ? "environment" : undefined}
        multiple={expects === "levels"}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (onChoose && files[0]) onChoose(files[0]);
          else open(files, expects);
          // Emptied, so that choosing the same file again is a change too.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
