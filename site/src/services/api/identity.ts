// Who this browser is to the server. Whatever needs the player key gets it here, so that none is made while the
// recovery cookie may hold one, and none is used halfway through a sign-out.
import { keyNotes, keyTag, noteOnKey, ownerOf, setLinked } from "../storage/key-notes";
import { playerKey, randomKey, setPlayerKey } from "../storage/player-key";
import { ApiError, api, type CallOptions, type Method } from "./client";
import "./refusals";

const cookieRenewalMs = 24 * 60 * 60_000;

let settling: Promise<unknown> | undefined;
/** Whoever waits for the key hears why it is late, though another caller asked for it first. */
const waiting = new Set<CallOptions>();

export function isSignedOut(error: unknown): error is ApiError {
  return error instanceof ApiError && error.code === "signed_out";
}

/** Runs `work` with the player key, and once more with the next key if that one has been signed out. */
export async function asPlayer<T>(work: (key: string) => Promise<T>, options: CallOptions = {}): Promise<T> {
  const key = await settledKey(options);
  try {
    return await work(key);
  } catch (error) {
    if (!isSignedOut(error)) throw error;
    // Another tab may be the one that signs out, and then has the next key.
    if (playerKey() === key && !keyNotes().signOut) startAfresh();
    return work(await settledKey(options));
  }
}

export function callAsPlayer<T>(method: Method, path: string, options: CallOptions = {}): Promise<T> {
  return asPlayer((key) => api<T>(method, path, { patient: true, ...options, key }), options);
}

export async function settledKey(caller: CallOptions = {}): Promise<string> {
  function onRetry(error: ApiError): void {
    for (const each of [caller, ...waiting]) if (!each.signal?.aborted) each.onRetry?.(error);
  }
  const options = { signal: caller.signal, retries: caller.retries, onRetry, patient: true };
  waiting.add(caller);
  while (settling) await settling.catch(() => undefined);
  waiting.delete(caller);
  const [key, { signOut }] = [playerKey(), keyNotes()];
  if (key && !signOut) return key;
  settling = signOut ? finishSignOut(signOut, options) : exchangeWithCookie(undefined, options);
  await settling.finally(() => {
    settling = undefined;
  });
  return settledKey(caller);
}

/** Keeps the cookie on the present key, and far from its expiry. */
export function renewCookie(): Promise<void> {
  return asPlayer(async (key) => {
    const { cookie } = keyNotes();
    const fresh = cookie?.tag === keyTag(key) && Math.abs(Date.now() - cookie.at) < cookieRenewalMs;
    if (!fresh) await exchangeWithCookie(key, { patient: true });
  });
}

/** Puts the key in the cookie. A browser without one takes the cookie's, or else starts with a new one. */
async function exchangeWithCookie(held: string | undefined, options: CallOptions): Promise<void> {
  const offered = held ?? randomKey();
  const call = { ...options, key: offered, body: { replace: Boolean(held) } };
  const { key, signedOut } = await api<{ key: string; signedOut?: boolean }>(
    "POST",
    "/players/recovery",
    call,
  ).catch((error) => {
    // Behind a proxy that hides the page's origin, there can be no cookie.
    if (error?.code !== "cross_origin") throw error;
    return { key: offered, signedOut: false };
  });
  noteOnKey({ cookie: { tag: keyTag(key), at: Date.now() }, ...(signedOut && { news: "signedOut" }) });
  if (playerKey() !== held || key === held) return;
  if (key !== offered) setLinked(true); // The server has games that this browser lacks.
  setPlayerKey(key);
}

/**
 * Moves everything to a new key, which no other device has. Both keys are stored first, so that whatever needs the
 * key next finishes an interrupted move. Reports false, and does nothing, if they cannot be stored.
 */
export async function signOutOthers(): Promise<boolean> {
  const resumed = keyNotes().signOut;
  if (!resumed && !noteOnKey({ signOut: { from: await settledKey(), to: randomKey() } })) {
    noteOnKey({ signOut: undefined });
    return false;
  }
  const to = keyNotes().signOut?.to;
  if ((await settledKey()) !== to) throw new ApiError(401, "signed_out");
  return true;
}

async function finishSignOut(
  { from, to }: { from: string; to: string },
  options: CallOptions,
): Promise<void> {
  try {
    let cursor: string | undefined;
    do {
      const call = { ...options, key: from, body: { to, cursor } };
      cursor = (await api<{ next?: string }>("POST", "/players/sign-out", call)).next;
      if (playerKey() !== from) continue;
      noteOnKey({
        cookie: { tag: keyTag(to), at: Date.now() },
        heir: { tag: keyTag(to), owner: ownerOf(from) },
      });
      setLinked(false);
      setPlayerKey(to);
    } while (cursor);
  } catch (error) {
    if (!isSignedOut(error)) throw error;
    if (playerKey() === from) startAfresh(); // Another device was first.
  }
  noteOnKey({ signOut: undefined });
}

/** The library stays, and is saved anew under the new key. */
function startAfresh(): void {
  noteOnKey({ news: "signedOut" });
  setLinked(false);
  setPlayerKey(randomKey());
}
