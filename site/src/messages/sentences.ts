/** Whole sentences, one after another. A full-width stop, as in Japanese, has its space built in. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}
