import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WordedError } from "../../messages/wording";
import { messageOf } from "../../services/api/client";
import { settledKey, signOutOthers } from "../../services/api/identity";
import { showDialog } from "../../services/page/dialogs";
import { keyNotes, setLinked } from "../../services/storage/key-notes";
import { onStorageChange } from "../../services/storage/storage";
import { sync } from "../../services/sync/background";
import { deviceAddress, deviceAddressIn } from "../../services/sync/device-link";
import { Button } from "../../ui/button";
import { type Closable, Dialog } from "../../ui/dialog";
import { linkTo, navigate } from "../../ui/router";
import { ConfirmDialog } from "../../widgets/confirm-dialog";
import { FieldForm } from "../../widgets/field-form";
import { LinkCard } from "../../widgets/share";
import { TaskError, useTask } from "../../widgets/task";
import { t } from "./text";

export function LinkDialog({ onClose }: Closable): JSX.Element {
  return (
    <Dialog title={t("link.title")} onClose={onClose}>
      <p>{t("link.how")}</p>
      <OwnLink />
      <p class="caution">{t("link.private")}</p>
      <PasteForm />
      <Button data-action="sign-out-others" onClick={() => showDialog(SignOutDialog)}>
        {t("signOut")}
      </Button>
    </Dialog>
  );
}

function OwnLink(): JSX.Element {
  const [key, setKey] = useState<string>();
  const task = useTask();

  useEffect(() => {
    const show = (): Promise<void> =>
      task.run(async () => {
        setKey(await settledKey());
        setLinked(true);
        void sync.run("library");
      });
    void show();
    return onStorageChange(({ name }) => name === "key" && show());
  }, []);

  if (!key) return task.error ? <TaskError task={task} /> : <p class="help">{t("link.making")}</p>;
  return <LinkCard link={linkTo(deviceAddress(key))} label={t("link.label")} message={t("link.message")} />;
}

/** An app on the iOS Home Screen is never the one to open a link. */
function PasteForm(): JSX.Element {
  const [pasted, setPasted] = useState("");

  function open(): void {
    const address = deviceAddressIn(pasted);
    if (!address) throw new WordedError(() => t("paste.bad"));
    navigate(address);
  }

  return (
    <FieldForm button={t("paste.open")} action="paste-link" onSubmit={open}>
      <label class="field">
        {t("paste")}
        <input
          class="input"
          name="device-link"
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterKeyHint="go"
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
      </label>
    </FieldForm>
  );
}

function SignOutDialog({ onClose }: Closable): JSX.Element {
  const [done, setDone] = useState(false);

  async function signOut(): Promise<void> {
    const stored = await signOutOthers().catch((error) => {
      throw keyNotes().signOut
        ? new WordedError(() => t("signOut.unfinished", { reason: messageOf(error) }))
        : error;
    });
    if (!stored) throw new WordedError(() => t("signOut.noStorage"));
  }

  if (done) {
    return (
      <Dialog title={t("signOut.done")} onClose={onClose}>
        <p>{t("signOut.done.advice")}</p>
        <Button variant="primary" onClick={onClose} autofocus>
          {t("understood")}
        </Button>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      title={t("signOut.title")}
      cancel={t("signOut.cancel")}
      confirm={t("signOut.confirm")}
      onConfirm={signOut}
      onDone={() => setDone(true)}
      onClose={onClose}
    >
      {t("signOut.effect")}
    </ConfirmDialog>
  );
}
