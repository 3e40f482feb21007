import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Wording } from "../../messages/wording";
import { messageOf } from "../../services/api/client";
import { importGames, type Source } from "./imported";
import { rememberFile } from "./last-file";

export interface Importing {
  /** What is being read, or has failed to be. */
  readonly source?: Source;
  readonly error?: string;
  open(source: Source): void;
}

/** Reads one source at a time, and gives up when the component goes. */
export function useImport(onRead?: () => void): Importing {
  const [state, setState] = useState<{ source?: Source; error?: Wording }>({});
  const request = useRef<AbortController>();
  useLayoutEffect(() => () => request.current?.abort(), []);

  function open(source: Source): void {
    request.current?.abort();
    request.current = new AbortController();
    const { signal } = request.current;
    setState({ source });
    importGames(source, signal).then(
      () => {
        void rememberFile();
        setState({});
        onRead?.();
      },
      (failure) => signal.aborted || setState({ source, error: () => messageOf(failure) }),
    );
  }
  return { source: state.source, error: state.error?.(), open };
}
