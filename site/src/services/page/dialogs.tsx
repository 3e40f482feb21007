import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { Button } from "../../ui/button";
import { type Closable, Dialog } from "../../ui/dialog";
import { route } from "../../ui/router";
import { t } from "../../ui/text";
import { Lazy, type Loader } from "./lazy";

const openDialog = signal<JSX.Element | null>(null);
let opened = 0;

route.subscribe(() => {
  openDialog.value = null;
});

/** A slow request may outlast its dialog, and must not then close the one that has taken its place. */
function open(draw: (key: number, onClose: () => void) => JSX.Element): void {
  const key = ++opened;
  openDialog.value = draw(key, () => {
    if (key === opened) openDialog.value = null;
  });
}

/** Shows a component that draws a Dialog, in place of any other. It closes when the address changes. */
export function showDialog(Content: ComponentType<Closable>): void {
  open((key, onClose) => <Content key={key} onClose={onClose} />);
}

/** Like showDialog, for a dialog in a chunk of its own. `props` are all but `onClose`. */
export function showLazyDialog<P extends Closable>(
  load: Loader<P>,
  props: NoInfer<Omit<P, "onClose">>,
): void {
  open((key, onClose) => {
    const failed = (
      <Dialog title={t("notLoaded")} onClose={onClose}>
        <LoadFailure />
      </Dialog>
    );
    return <Lazy key={key} load={load} props={{ ...props, onClose } as P} failed={failed} />;
  });
}

export function LoadFailure(): JSX.Element {
  return (
    <div class="stack">
      <p role="alert">{t("notLoaded.advice")}</p>
      <Button variant="primary" onClick={() => location.reload()}>
        {t("reload")}
      </Button>
    </div>
  );
}

export function DialogHost(): JSX.Element | null {
  return openDialog.value;
}
