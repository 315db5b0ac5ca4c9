import { language } from "../../model/i18n";

// A day is "2026-12-30" and a month is "2026-12", both in UTC, whatever the player's own time zone.

const format = (day: string, options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(language.value, { ...options, timeZone: "UTC" }).format(new Date(day));

export const monthText = (month: string): string => format(`${month}-01`, { year: "numeric", month: "long" });

/** From Sunday, as the weeks are. */
export const weekdayNames = (): string[] =>
  weeksOf("2023-01")[0]?.map((day = "") => format(day, { weekday: "short" })) ?? [];

export function addMonths(month: string, count: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

/** A month's days, in rows of seven from Sunday. A place outside the month is undefined. */
export function weeksOf(month: string): (string | undefined)[][] {
  const first = new Date(`${month}-01`);
  const length = (Date.parse(`${addMonths(month, 1)}-01`) - first.getTime()) / 86_400_000;
  const skipped = first.getUTCDay();
  return Array.from({ length: Math.ceil((skipped + length) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const day = 7 * week + weekday - skipped + 1;
      return day >= 1 && day <= length ? `${month}-${String(day).padStart(2, "0")}` : undefined;
    }),
  );
}
