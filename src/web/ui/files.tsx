import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InputError } from "../../core/errors.ts";
import { formatBytes, quote } from "../../core/text.ts";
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
    throw new InputError(`${quote(file.name)} is larger than the limit of ${formatBytes(mostBytes)}.`);
  return new Uint8Array(await file.arrayBuffer());
}

interface FileButtonProps extends FaceProps {
  accept?: string;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

/** A real file input that looks like a button. */
export function FileButton({
  label,
  icon,
  look = "plain",
  accept,
  multiple,
  onFiles,
}: FileButtonProps): VNode {
  return (
    <label class={`button file-button ${look}`}>
      <Face label={label} icon={icon} look={look} />
      <input
        title={label}
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const [first, ...rest] = currentTarget.files ?? [];
          // Emptied, so that choosing the same file again is a change too.
          currentTarget.value = "";
          if (first) onFiles([first, ...rest]);
        }}
      />
    </label>
  );
}

/** Cells copied from a spreadsheet come with a picture of themselves, which a text field does not want. */
function isTextForField({ target, clipboardData }: ClipboardEvent): boolean {
  const isField = target instanceof Element && target.matches("textarea, input:not([type=file])");
  return isField && clipboardData?.types.includes("text/plain") === true;
}

/** Takes files dropped or pasted anywhere on the page. */
export function useDroppedFiles(onFiles: FileButtonProps["onFiles"]): void {
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useLayoutEffect(() => {
    const take = (event: Event, transfer: DataTransfer | null): void => {
      const [first, ...rest] = transfer?.files ?? [];
      if (!first) return;
      event.preventDefault();
      latest.current([first, ...rest]);
    };
    const stop = new AbortController();
    const options = { signal: stop.signal };
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
      options,
    );
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    addEventListener("paste", (event) => isTextForField(event) || take(event, event.clipboardData), options);
    return () => stop.abort();
  }, []);
}
