import { useEffect, useMemo } from "preact/hooks";
import { jpegBlob } from "./gallery.ts";
import type { Bytes } from "./photos.stored.ts";

export function useJpegUrl(bytes: Bytes): string {
  const url = useMemo(() => URL.createObjectURL(jpegBlob(bytes)), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}
