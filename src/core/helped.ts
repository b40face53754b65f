/** A run is helped from the first tick that is played slowed down, or with help in steering. No rule reads it. */
export interface Helped {
  readonly helped?: true | undefined;
}

/** To spread into a result or a record, which has no such field unless it was helped. */
export const markOf = ({ helped }: Helped): Record<string, true> => (helped ? { helped } : {});

/** Where a best is kept. Those of helped runs stand apart. */
export const bestId = (id: string, isHelped: boolean | undefined): string => (isHelped ? `helped/${id}` : id);
