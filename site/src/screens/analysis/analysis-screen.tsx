import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { parsePosition, RulesError, startPosition } from "../../rules/position";
import { settings } from "../../services/storage/settings";
import { DeadEnd } from "../../ui/dead-end";
import type { Route } from "../../ui/router";
import { AnalysisBoard } from "./analysis-board";
import { Editor } from "./editor";
import { recentStudies, withEarlierWork } from "./recent";
import { blankStudy, studyAt } from "./study";
import { t } from "./text";
import "../../widgets/coach/marks.css";
import "./analysis.css";
import "./values.css";

let visits = 0;

/** Each address that is gone to starts afresh. Those that the screen writes itself do not come here. */
function screenFor(route: Route): JSX.Element {
  const { size } = settings.peek().setup;
  const key = ++visits;
  try {
    if (route.path === "edit") {
      const start = route.query.get("start");
      return <Editor key={key} opened={start ? parsePosition(start) : startPosition(size)} />;
    }
    const study = route.path ? withEarlierWork(studyAt(route)) : recentStudies().next().value;
    return <AnalysisBoard key={key} opened={study || blankStudy(size)} />;
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return <BrokenLink error={error} />;
  }
}

function BrokenLink({ error }: { error: RulesError }): JSX.Element {
  return (
    <DeadEnd title={t("broken")}>
      <p role="alert">{error.message}</p>
    </DeadEnd>
  );
}

export default function AnalysisScreen(route: Route): JSX.Element {
  useLayoutEffect(() => void scrollTo(0, 0), [route.query]);
  return useMemo(() => screenFor(route), [route.query]);
}
