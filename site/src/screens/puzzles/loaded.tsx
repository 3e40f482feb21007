import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { hubLink } from "./addresses";
import { t } from "./text";

interface LoadedProps<T> {
  /** It is called once, so give the component a `key` if it can change. */
  load: () => Promise<T | undefined>;
  /** Why there is nothing. */
  missing: "noPuzzle" | "noRepeats" | "noneLeft";
  children: (value: T) => JSX.Element | null;
}

/** Draws what needs a file of puzzles. A failure is tried again when the network is back. */
export function Loaded<T>({ load, missing, children }: LoadedProps<T>): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ value?: T } | "failed">();
  const [round, setRound] = useState(0);
  const retry = (): void => setRound(round + 1);
  useEffect(() => {
    setLoaded(undefined);
    load().then(
      (value) => setLoaded({ value }),
      () => setLoaded("failed"),
    );
  }, [round]);
  useEffect(() => {
    if (loaded === "failed") addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [loaded]);

  if (!loaded) return <p class="loading">{t("loading")}</p>;
  if (loaded !== "failed") return loaded.value ? children(loaded.value) : <Notice of={missing} />;
  return (
    <Notice of="notLoaded">
      {/* A new release takes the old one's files away, and only a reload finds the new ones. */}
      <Button
        variant="primary"
        data-action="try-again"
        onClick={round > 0 && navigator.onLine ? () => location.reload() : retry}
      >
        {t("tryAgain")}
      </Button>
    </Notice>
  );
}

interface NoticeProps {
  of: LoadedProps<unknown>["missing"] | "notLoaded";
  children?: ComponentChildren;
}

function Notice({ of, children }: NoticeProps): JSX.Element {
  return (
    <div class="page narrow stack">
      <h1 tabIndex={-1} data-focus-home>
        {t(of)}
      </h1>
      <p role="alert">{t(`${of}.why`)}</p>
      {children}
      <a class="button" href={hubLink}>
        {t("all")}
      </a>
    </div>
  );
}
