import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WordedError } from "../../messages/wording";
import { isSignedOut } from "../../services/api/identity";
import { deviceState } from "../../services/storage/key-notes";
import { playerKey } from "../../services/storage/player-key";
import { keyIn, linkDevice } from "../../services/sync/device-link";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/fields";
import { navigate, type Route } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { TaskError, useTask } from "../../widgets/task";
import { t } from "./text";
import "../../widgets/share.css";

/** #/link/v1/KEY. It asks first, because linking also gives the link's maker this browser's games. */
export default function LinkScreen({ path }: Route): JSX.Element {
  const key = keyIn(path);
  const task = useTask();
  const [bringOthers, setBringOthers] = useState(true);
  useTitle(t("adopt"));

  // Replacing the address keeps the key out of the back button's reach.
  const leave = (): void => navigate("#/games", { replace: true });

  async function link(newKey: string): Promise<void> {
    const from = location.hash;
    await linkDevice(newKey, bringOthers).catch((error) => {
      throw isSignedOut(error) ? new WordedError(() => t("adopt.dead")) : error;
    });
    if (location.hash === from) leave();
    announce(t("adopt.done"));
  }

  if (!key || (key === playerKey() && !task.busy)) {
    return (
      <div class="page narrow stack">
        <h1>{key ? t("adopt.already") : t("adopt.incomplete")}</h1>
        <p>{key ? t("adopt.already.advice") : t("adopt.incomplete.advice")}</p>
        <Button variant="primary" onClick={leave}>
          {t("title")}
        </Button>
      </div>
    );
  }
  return (
    <div class="page narrow stack">
      <h1>{t("adopt.title")}</h1>
      <p>{t("adopt.effect")}</p>
      {deviceState.value.linked && (
        <Switch
          label={t("adopt.others")}
          help={t(bringOthers ? "adopt.others.on" : "adopt.others.off")}
          checked={bringOthers}
          onChange={setBringOthers}
        />
      )}
      <p class="caution">{t("adopt.private")}</p>
      <TaskError task={task} />
      <Button
        variant="primary"
        data-action="confirm-link"
        disabled={task.busy}
        onClick={() => task.run(() => link(key))}
      >
        {task.busy ? t("adopt.busy") : t("adopt")}
      </Button>
      <Button disabled={task.busy} onClick={() => navigate("#/", { replace: true })}>
        {t("adopt.cancel")}
      </Button>
    </div>
  );
}
