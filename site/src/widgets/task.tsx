import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Wording } from "../messages/wording";
import { messageOf } from "../services/api/client";

export interface Task {
  readonly busy: boolean;
  /** Why the last run failed. */
  readonly error?: string;
  /** Does nothing while an earlier run is going. */
  run(work: () => Promise<void>): Promise<void>;
}

/** The state of a button that calls the server. */
export function useTask(): Task {
  const [state, setState] = useState<{ busy: boolean; error?: Wording }>({ busy: false });
  const running = useRef(false);

  async function run(work: () => Promise<void>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: () => messageOf(error) });
    }
    running.current = false;
  }

  return { busy: state.busy, error: state.error?.(), run };
}

export function TaskError({ task }: { task: Task }): JSX.Element | null {
  if (!task.error) return null;
  return (
    <p class="error" role="alert">
      {task.error}
    </p>
  );
}
