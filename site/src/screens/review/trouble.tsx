import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/button";
import type { Trouble } from "../../widgets/coach/use-question";
import { t } from "./words";

/** One note for all the questions that are in trouble, since they tend to share its cause. */
export function TroubleNote({ troubles }: { troubles: (Trouble | undefined)[] }): JSX.Element | null {
  const first = troubles.find(Boolean);
  useEffect(() => {
    if (first?.late) announce(first.message());
  }, [first?.message()]);
  if (!first) return null;
  return (
    <div class="review-trouble">
      <p key={first.late} role={first.late ? undefined : "alert"}>
        {first.message()}
      </p>
      <Button small data-action="try-again" onClick={() => troubles.map((trouble) => trouble?.retry())}>
        {t("tryAgain")}
      </Button>
    </div>
  );
}
