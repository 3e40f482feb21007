import type { ComponentChildren, JSX } from "preact";
import { Button } from "../ui/button";
import { type Closable, Dialog } from "../ui/dialog";
import { TaskError, useTask } from "./task";
import "./share.css";

export interface ConfirmDialogProps extends Closable {
  title: string;
  children: ComponentChildren;
  /** The labels of the two buttons. */
  cancel: string;
  confirm: string;
  /** The dialog closes when this is done, or shows why it failed. */
  onConfirm: () => Promise<void> | void;
  /** Takes the place of closing. */
  onDone?: () => void;
}

/** Asks before something that cannot be undone. The focus starts on the harmless answer. */
export function ConfirmDialog(props: ConfirmDialogProps): JSX.Element {
  const { title, children, cancel, confirm, onConfirm, onClose, onDone = onClose } = props;
  const task = useTask();

  async function goAhead(): Promise<void> {
    await onConfirm();
    onDone();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <TaskError task={task} />
      <div class="even-row">
        {/* A request that is on its way cannot be called back. */}
        <Button onClick={onClose} disabled={task.busy} autofocus>
          {cancel}
        </Button>
        <Button variant="danger" data-action="confirm" disabled={task.busy} onClick={() => task.run(goAhead)}>
          {confirm}
        </Button>
      </div>
    </Dialog>
  );
}
