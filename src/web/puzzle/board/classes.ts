/** `base`, and each of `states` whose value is truthy. */
export function classes(base: string, states: Readonly<Record<string, unknown>>): string {
  let names = base;
  for (const name in states) if (states[name]) names += ` ${name}`;
  return names;
}
