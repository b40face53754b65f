import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";

/** "2026-03-14 18:05:00" as csTimer writes it, or "3/14/2026 6:05 PM" and "14.03.26 18:05" as spreadsheets do. */
const DATE = /^(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})[ T,]+(\d\d?):(\d\d)(?::(\d\d))?(?: ?([AP])M)?$/i;

export interface LocalDate {
  readonly atMs: number;
  readonly hasSeconds: boolean;
}

/**
 * Reads a column of dates, as local time. The whole column shows whether days or months come first. A cell with
 * no digit, such as "N/A", has no date.
 */
export function readLocalDates(cells: readonly string[]): (LocalDate | undefined)[] {
  const dates = cells.map((cell) => (/\d/.test(cell) ? partsOf(cell) : undefined));
  const yearLast = dates.filter((date) => date?.isYearFirst === false) as Parts[];
  const isDayFirst = yearLast.some(({ first, separator }) => first > 12 || separator === ".");
  const unclear = yearLast.find(({ first, second }) => first !== second);
  if (unclear && !isDayFirst && !yearLast.some(({ second }) => second > 12)) {
    throw new InputError(
      t(
        "The date {date} could have its day or its month first. Import the file as csTimer exported it, or write its dates like 2026-03-14 18:05.",
        { date: quote(unclear.cell) },
      ),
    );
  }
  return dates.map((date) => date && dateOf(date, isDayFirst && !date.isYearFirst));
}

interface Parts {
  readonly cell: string;
  readonly isYearFirst: boolean;
  readonly separator: string;
  readonly year: number;
  /** The day and the month, in the order in which they are written. */
  readonly first: number;
  readonly second: number;
  readonly time: readonly [hours: number, minutes: number, seconds: number | undefined];
}

const notADate = (cell: string): InputError =>
  new InputError(
    t("{date} is not a date like 2026-03-14 18:05. Import the file as csTimer exported it.", {
      date: quote(cell),
    }),
  );

function partsOf(cell: string): Parts {
  const [, start, separator = "", middle, end, hours, minutes, seconds, half] = DATE.exec(cell) ?? [];
  if (!start) throw notADate(cell);
  const isYearFirst = start.length > 2;
  const [year = 0, first = 0, second = 0] = (isYearFirst ? [start, middle, end] : [end, start, middle]).map(
    Number,
  );
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const time = [hour, Number(minutes), seconds ? Number(seconds) : undefined] as const;
  return { cell, isYearFirst, separator, year: year < 100 ? 2000 + year : year, first, second, time };
}

function dateOf({ cell, year, first, second, time }: Parts, isDayFirst: boolean): LocalDate {
  const [month, day] = isDayFirst ? [second, first] : [first, second];
  const [hours, minutes, seconds] = time;
  const date = new Date(year, month - 1, day, hours, minutes, seconds ?? 0);
  if (date.getMonth() !== month - 1 || date.getDate() !== day) throw notADate(cell);
  return { atMs: date.getTime(), hasSeconds: seconds !== undefined };
}
