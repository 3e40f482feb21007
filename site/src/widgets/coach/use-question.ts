import { useEffect, useState } from "preact/hooks";
import type { Wording } from "../../messages/wording";
import { ApiError, messageOf, pause } from "../../services/api/client";
import type { AskOptions } from "../../services/engine/ask";
import { t } from "./words";

/** Why there is no answer. */
export interface Trouble {
  readonly message: Wording;
  /** The answer is only late, which is no error. */
  readonly late: boolean;
  readonly retry: () => void;
}

export type Ask = (options: AskOptions & { signal: AbortSignal }) => Promise<void>;

/** An answer takes about a second. A few more are not worth a word. */
const lateMs = 8000;
const recheckMs = 5000;

/**
 * Puts a question to the engine whenever `key` changes, unless it is empty, and withdraws the one before.
 * It outlasts any crowd or outage: only a refusal that would be repeated makes it stop.
 */
export function useQuestion(key: string | number, ask: Ask): Trouble | undefined {
  const [trouble, setTrouble] = useState<Trouble>();
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (!key) return undefined;
    const request = new AbortController();
    const retry = (): void => setRound(round + 1);
    // A request that was under way when the network went may never end.
    addEventListener("online", retry, { signal: request.signal });
    void persist(ask, request.signal, (message, late) => setTrouble({ message, late, retry }));
    return () => {
      request.abort();
      setTrouble(undefined);
    };
  }, [key, round]);
  return trouble;
}

async function persist(
  ask: Ask,
  signal: AbortSignal,
  report: (message: Wording, late: boolean) => void,
): Promise<void> {
  let [late, busy, lostTries] = [false, false, 0];
  function explain(): void {
    // One lost request is common, and the next follows at once.
    if (lostTries > 1) report(() => t("trouble.unreachable"), false);
    else if (late) report(() => t(busy ? "trouble.busy" : "trouble.silent"), true);
  }
  function onRetry({ status }: ApiError): void {
    [busy, lostTries] = status ? [true, 0] : [false, lostTries + 1];
    explain();
  }
  const timer = setTimeout(() => {
    late = true;
    explain();
  }, lateMs);

  while (!signal.aborted) {
    try {
      await ask({ signal, retries: Infinity, onRetry });
      break;
    } catch (error) {
      const spent = error instanceof ApiError && error.code === "allowance_spent";
      if (!spent || error.facts.cause !== "unchecked") {
        if (!signal.aborted)
          report(() => (spent ? t("trouble.spent", { cause: error.facts.cause }) : messageOf(error)), false);
        break;
      }
      // The server could not read its allowance, which a crowd can cause.
      onRetry(error);
      await pause(recheckMs, signal);
    }
  }
  clearTimeout(timer);
}
