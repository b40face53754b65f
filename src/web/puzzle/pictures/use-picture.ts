import { useEffect, useState } from "preact/hooks";
import { t } from "../../../core/words.ts";
import { formatSize, type Size } from "../../../puzzle/board/board.ts";
import { useServices } from "../../platform/services.ts";
import type { Picture } from "./watch-picture.ts";

/** Picture `id` cut to `size`, once it is ready. A board of numbers never loads the code for it. */
export function usePicture(id: string | undefined, size: Size): Picture | undefined {
  const services = useServices();
  const wanted = id && `${id} ${formatSize(size)}`;
  const [ready, setReady] = useState<{ picture: Picture; madeFor: typeof wanted }>();
  useEffect(() => {
    if (!id) return undefined;
    const stop = new AbortController();
    const onFailure = (): void =>
      services.notices.reportProblem(t("The picture could not be loaded, so the tiles show numbers."));
    const onReady = (picture: Picture): void => setReady({ picture, madeFor: wanted });
    import("./watch-picture.ts").then(
      ({ watchPicture }) =>
        watchPicture(services.store, id, size, { onReady, onFailure, signal: stop.signal }),
      onFailure,
    );
    return () => {
      stop.abort();
      setReady(undefined);
    };
  }, [wanted]);
  return ready?.madeFor === wanted ? ready?.picture : undefined;
}
