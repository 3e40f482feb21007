import { type Catalogue, catalogue, type Facts } from "../../messages/catalogue";
import en from "../../messages/en/errors.json" with { type: "json" };
import { WordedError } from "../../messages/wording";

const t = catalogue(en);
/** Those that word error codes. Rooms and events add their own later, to keep it out of the first load. */
export const errorCatalogues = [t as Catalogue<string>];

function sentenceFor(status: number, code: string, facts: Facts): string {
  // A code with several causes has a sentence for each fact that tells them apart.
  for (const key of [...Object.keys(facts).map((fact) => `${code}.${fact}`), code]) {
    const words = errorCatalogues.find(({ has }) => has(key));
    if (words) return words(key, facts);
  }
  return t("unknown", { status });
}

/** A failed call. `message` is the page's own sentence for the player. */
export class ApiError extends WordedError {
  constructor(
    /** The HTTP status, or 0 if no usable reply came. */
    readonly status: number,
    /** The server's error code, or "network". */
    readonly code: string,
    /** What the server gave with the code, such as a limit. */
    readonly facts: Facts = {},
    /** The wait that the server asked for. */
    readonly retryAfterMs: number = 0,
  ) {
    super(() => sentenceFor(status, code, facts));
  }

  /** Whether the same call may succeed later. */
  get temporary(): boolean {
    return this.status === 0 || this.busy;
  }

  /** The server can be reached, but cannot take the call just now. */
  get busy(): boolean {
    return this.status === 429 || this.status >= 500;
  }
}

export interface CallOptions {
  /** Sent as JSON, or as it is if it is a Blob or FormData. */
  body?: unknown;
  /** Once aborted, the call rejects with the signal's reason and never resolves. */
  signal?: AbortSignal;
  /** Further tries after a temporary failure: 3 unless given, and may be Infinity. */
  retries?: number;
  /** Whatever `retries` is, waits about a minute for a server that is busy. */
  patient?: boolean;
  onRetry?: (error: ApiError) => void;
  /** How long one try may take. */
  timeoutMs?: number;
  /** The player key, from identity.ts. */
  key?: string;
  /** Lets the request outlive the page. */
  keepalive?: boolean;
}

export type Method = "GET" | "POST" | "PUT" | "DELETE";

const firstBackoffMs = 400;
const longestBackoffMs = 15_000;
/** A crowd thins out within seconds, and a clock may be running. */
const patience = { retries: 17, backoffMs: 4000 };

/** Calls a route under /api/v1. Every route is safe to repeat, so temporary failures are retried. */
export async function api<T>(method: Method, path: string, options: CallOptions = {}): Promise<T> {
  const { signal, retries = 3 } = options;
  for (let retry = 1; ; retry++) {
    signal?.throwIfAborted();
    try {
      return await tryOnce<T>(method, path, options).finally(() => signal?.throwIfAborted());
    } catch (cause) {
      signal?.throwIfAborted();
      const error = cause instanceof ApiError ? cause : new ApiError(0, "network");
      const waitsOut = options.patient && error.busy && retry <= patience.retries;
      // Someone who waits on a few quick tries is better told that the server wants a long pause.
      const tooLong = error.retryAfterMs > longestBackoffMs && retries !== Infinity;
      if (!error.temporary || tooLong || (retry > retries && !waitsOut)) throw error;

      options.onRetry?.(error);
      const longest = waitsOut ? patience.backoffMs : Infinity;
      const backoff = Math.min(longest, firstBackoffMs * 2 ** (retry - 1)) * (0.75 + Math.random() / 2);
      await pause(Math.min(longestBackoffMs, Math.max(backoff, error.retryAfterMs)), signal, "online");
    }
  }
}

/** The time limit covers the reply's body too, so that one which stalls counts as a failed try. */
async function tryOnce<T>(method: Method, path: string, options: CallOptions): Promise<T> {
  const { body, signal, timeoutMs = 20_000, keepalive, key } = options;
  const json = body instanceof Blob || body instanceof FormData ? undefined : JSON.stringify(body);
  const headers = new Headers();
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (json) headers.set("Content-Type", "application/json");

  // Safari 16 has no AbortSignal.any.
  const request = new AbortController();
  const abort = (): void => request.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener("abort", abort);
  try {
    const init = { method, headers, body: json ?? (body as BodyInit), keepalive, signal: request.signal };
    const response = await fetch(new URL(`api/v1${path}`, location.href), init);
    if (!response.ok) throw await refusalOf(response);
    return await response.json();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

async function refusalOf(response: Response): Promise<ApiError> {
  const { status, headers } = response;
  // A gateway or proxy may refuse a call with a body that is not the API's.
  const error = (await response.json().catch(() => undefined))?.error;
  const code = error?.code ?? (status === 429 ? "throttled" : "http");
  return new ApiError(status, code, error?.facts, Number(headers.get("Retry-After")) * 1000 || 0);
}

/** Resolves after `ms`, or sooner on an abort or on the window's `wakeOn` event. */
export function pause(ms: number, signal?: AbortSignal, wakeOn?: string): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, signal?.aborted ? 0 : ms);
    function finish(): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      if (wakeOn) globalThis.removeEventListener?.(wakeOn, finish);
      resolve();
    }
    signal?.addEventListener("abort", finish);
    if (wakeOn) globalThis.addEventListener?.(wakeOn, finish);
  });
}

/** A sentence for the player, from anything that a call threw. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : t("internal");
}
