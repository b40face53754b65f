import type { ComponentChildren } from "preact";

type Tags = Readonly<Record<string, (inside: string) => ComponentChildren>>;

const USUAL: Tags = { b: (inside) => <strong>{inside}</strong>, kbd: (inside) => <kbd>{inside}</kbd> };

/** Draws the tags of a translated sentence: `<b>`, `<kbd>` and any in `tags`. Never give it a player's text. */
export function rich(sentence: string, tags: Tags = {}): ComponentChildren[] {
  return sentence.split(/(<\w+>.*?<\/\w+>)/).map((part) => {
    const [, name = "", inside = ""] = /^<(\w+)>(.*)</.exec(part) ?? [];
    return (tags[name] ?? USUAL[name])?.(inside) ?? part;
  });
}
