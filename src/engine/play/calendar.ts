import { quote, Refusal } from "../rules/refusal.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** A date begins first at UTC+14, in the Line Islands. */
const EARLIEST_ZONE = 14 * HOUR;

/** `YYYY-MM-DD` for a count of days since 1970-01-01. */
export function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

/** Days since 1970-01-01, for a date that has begun somewhere on earth at the time `now`. */
export function dayOf(date: string, now: number): number {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY : Number.NaN;
  // Date.parse rolls 30 February over into March.
  if (!(day >= 0) || dateOf(day) !== date) {
    const detail = `${quote(date)} is not a date from 1970 on. Write it as YYYY-MM-DD.`;
    throw new Refusal("invalid-request", detail);
  }
  if (day * DAY > now + EARLIEST_ZONE) {
    throw new Refusal("not-found", `${date} has not begun anywhere on earth. Come back then.`);
  }
  return day;
}
