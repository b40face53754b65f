import { useLayoutEffect, useState } from "preact/hooks";
import { useServices } from "./services.ts";
import type { Collection } from "./storage/records.ts";
import type { Store } from "./storage/store.ts";

/** What `read` gives, read again whenever `key` changes or any tab changes the collection. Undefined meanwhile. */
export function useStored<Value>(
  collection: Collection<unknown>,
  read: (store: Store) => Promise<Value>,
  key = "",
): Value | undefined {
  const { store } = useServices();
  const [latest, setLatest] = useState<{ key: string; value: Value }>();
  useLayoutEffect(() => {
    let isWanted = true;
    const refresh = (): unknown => read(store).then((value) => isWanted && setLatest({ key, value }));
    const stopWatching = store.watch(collection, refresh);
    refresh();
    return () => {
      isWanted = false;
      stopWatching();
    };
  }, [key]);
  return latest?.key === key ? latest.value : undefined;
}
