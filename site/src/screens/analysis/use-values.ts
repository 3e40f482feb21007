import { computed, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Line } from "../../rules/game";
import { messageOf, pause } from "../../services/api/client";
import { deepen, type Values } from "../../services/engine/deepen";
import { prepare } from "../../services/engine/device";
import { holdings, survey } from "../../services/engine/downloads";
import { fetchAnalysis } from "../../services/engine/review";

const keptPositions = 500;
/** Positions that are only stepped through are not worth the server's time. */
const settleMs = 200;

/** By line, oldest first. */
const known = signal(new Map<string, Values>());
/** Once stopped, each position gets its first values and no more. */
export const stopped = signal(false);
const hidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => {
  hidden.value = document.hidden;
});

export function isProven(found: Values | undefined): boolean {
  return !!found?.values.every(({ exact }) => exact);
}

/** A search begins shallow, so on coming back to a position each move keeps its deeper value. */
function learn(key: string, found: Values): void {
  const before = known.peek().get(key)?.values;
  const values = found.values
    .map((fresh) => {
      const old = before?.find(({ move }) => move === fresh.move);
      return old && !fresh.exact && (old.exact || (old.depth ?? 0) > (fresh.depth ?? 0)) ? old : fresh;
    })
    .sort((a, b) => b.score - a.score);
  known.value = new Map([...known.peek()].slice(1 - keptPositions)).set(key, { ...found, values });
}

export interface Thinking {
  readonly found?: Values;
  /** The device is at work on it, or would be if it had not been stopped. */
  readonly onDevice: boolean;
  /** The device has the engine, but could not run it. */
  readonly deviceFailed: boolean;
  /** Why there are no values. */
  readonly trouble?: string;
  readonly retry: () => void;
}

/** Values for the end of a line, if `wanted`: ever deeper from the device, or else one quick look. */
export function useValues(line: Line, wanted: boolean): Thinking {
  const key = wanted ? JSON.stringify(line) : "";
  const [failedAt, setFailedAt] = useState<string>();
  const [trouble, setTrouble] = useState<{ key: string; error: unknown }>();
  const [round, setRound] = useState(0);
  const deviceFailed = failedAt === key;
  const onDevice = holdings.value[line.size]?.bytes === 0 && !deviceFailed;
  const retry = (): void => setRound(round + 1);

  useEffect(() => void (navigator.onLine ? prepare(line.size) : survey()), [line.size]);

  useLayoutEffect(() => {
    const found = known.peek().get(key);
    if (!key || (onDevice ? isProven(found) : found)) return undefined;
    const request = new AbortController();
    const { signal } = request;
    setTrouble(undefined);
    if (onDevice) {
      const held = computed(() => hidden.value || (stopped.value && known.value.has(key)));
      deepen(line, signal, held, (values) => learn(key, values)).catch(
        () => signal.aborted || setFailedAt(key),
      );
    } else {
      addEventListener("online", retry, { signal });
      pause(settleMs, signal)
        .then(async () => learn(key, await fetchAnalysis(line, { signal, retries: 2 })))
        .catch((error) => signal.aborted || setTrouble({ key, error }));
    }
    return () => request.abort();
  }, [key, onDevice, round]);

  const found = known.value.get(key);
  return {
    found,
    onDevice,
    deviceFailed,
    retry,
    trouble: !found && trouble?.key === key ? messageOf(trouble.error) : undefined,
  };
}
