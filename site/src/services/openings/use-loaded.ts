import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  readonly value?: T;
  /** Present after a failure. The network's return also tries again. */
  readonly retry?: () => void;
}

/** What `load` gives for the present key, and never what it gave for an earlier one. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { key: string }>();
  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    function retry(): void {
      setState(undefined);
      attempt();
    }
    function attempt(): void {
      load().then(
        (value) => signal.aborted || setState({ key, value }),
        () => {
          if (signal.aborted) return;
          setState({ key, retry });
          addEventListener("online", retry, { signal, once: true });
        },
      );
    }
    attempt();
    return () => wanted.abort();
  }, [key]);
  return state?.key === key ? state : {};
}
