import { locale } from "./catalogue";

/** A game's date in the reader's language, if its file gives a whole one, year first. Any other stays as written. */
export function recordedDate(written: string): string {
  const day = /^\d{4}([.-])\d\d\1\d\d$/.test(written) ? written.replaceAll(".", "-") : "";
  const date = new Date(day);
  // Date would turn 30 February into 2 March.
  if (!date.toJSON()?.startsWith(day)) return written;
  return date.toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
}

/** The event and the date of a game, without a date that the event's name already gives. */
export function occasionOf({ event, date }: { event?: string; date?: string }): (string | undefined)[] {
  return [event, date && !event?.includes(date) ? recordedDate(date) : undefined];
}
