import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { needWords } from "../platform/language.ts";
import { useServices } from "../platform/services.ts";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props>>();
  return (props) => {
    const { notices } = useServices();
    useLayoutEffect(() => {
      notices.reportFailure(
        Promise.all([load(), needWords()]).then(([component]) => {
          loaded.value = component;
        }),
      );
    }, []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
