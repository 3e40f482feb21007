import { signal } from "@preact/signals";
import type { Facts } from "../../messages/catalogue";
import { WordedError } from "../../messages/wording";
import type { GameRecord } from "../../rules/record";
import { ApiError, api, messageOf } from "../../services/api/client";
import { describeFault, t } from "./words";

/** Pasted text, or files with the encoding that the player chose for them. */
export type Source = string | { readonly files: readonly File[]; readonly encoding?: string };

export interface Imported {
  readonly source: Source;
  readonly games: readonly GameRecord[];
  readonly skipped?: readonly { readonly facts: Facts }[];
  /** The first fault in the variations of each game that has one. */
  readonly notes?: readonly { readonly facts: Facts }[];
  /** The one in which the server read it. */
  readonly encoding?: string;
}

// All are kept outside the screen, so that Back from a review returns to the same list.
export const imported = signal<Imported | undefined>(undefined);
export const search = signal("");
export const pagesShown = signal(1);

/** Each game's number in the file, where the skipped ones have theirs too. */
export function numbersOf({ games, skipped = [] }: Imported): number[] {
  const gaps = new Set(skipped.map(({ facts }) => facts.game));
  return Array.from({ length: games.length + gaps.size }, (_, index) => index + 1).filter(
    (n) => !gaps.has(n),
  );
}

const mebibytes = 2;

/** Reads the source into `imported`, or throws an Error with a sentence for the player. */
export async function importGames(source: Source, signal: AbortSignal): Promise<void> {
  try {
    const path = `/import?skipBad=true&charset=${typeof source === "string" ? "utf-8" : (source.encoding ?? "")}`;
    const body = await bodyOf(typeof source === "string" ? [new Blob([source])] : source.files);
    imported.value = {
      ...(await api<Imported>("POST", path, { body, signal, retries: 1, patient: true })),
      source,
    };
  } catch (error) {
    if (typeof source === "string") throw new WordedError(() => describeFailure(error));
    const files = source.files.map(({ name }) => name).join(", ");
    throw new WordedError(() => t("inFiles", { files, message: describeFailure(error) }));
  }
}

/** Sends the bytes as they are: only the server knows the encodings that game files come in. */
async function bodyOf(files: readonly Blob[]): Promise<Blob | FormData> {
  if (files.reduce((sum, { size }) => sum + size, 0) > mebibytes * 2 ** 20) {
    throw new WordedError(() => t("tooLarge.bytes", { mebibytes }));
  }
  // A file that has changed since it was chosen would otherwise fail as if the network had.
  const contents = await Promise.all(files.map((file) => file.arrayBuffer())).catch(() => {
    throw new WordedError(() => t("unreadable"));
  });
  if (contents.length === 1) return new Blob(contents, { type: "application/octet-stream" });
  const form = new FormData();
  for (const content of contents) form.append("file", new Blob([content]));
  return form;
}

function describeFailure(error: unknown): string {
  if (!(error instanceof ApiError)) return messageOf(error);
  const { code, facts, message } = error;
  if (code === "bad_import") return describeFault(facts);
  if (code !== "too_large") return message;
  return t(`tooLarge.${facts.games ? "games" : facts.files ? "files" : "bytes"}`, { ...facts, mebibytes });
}
