import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { upright } from "../../board/orientation";
import { RulesError } from "../../rules/position";
import { type LinkedGame, readLink } from "../../rules/read-link";
import { recordLink } from "../../rules/review-link";
import type { Path } from "../../rules/tree";
import { DeadEnd } from "../../ui/dead-end";
import { InPieces, Piece } from "../../ui/pieces";
import { type Route, replaceAddress } from "../../ui/router";
import { useTitle } from "../../ui/title";
import type { BoardView } from "./board-tools";
import { pathTo } from "./cursor";
import { Explorer } from "./explorer";
import { isFault, verdictAt } from "./findings";
import { Retry } from "./retry";
import { useLines } from "./use-lines";
import { useReview } from "./use-review";
import { t } from "./words";
import "./review.css";
import "./details.css";
import "./graph.css";

export default function ReviewScreen({ path, query }: Route): JSX.Element {
  useTitle(t("title"));
  // Each visit starts afresh, even to the address that this one began at.
  return useMemo(() => {
    try {
      const retry = query.has("retry") ? Number(query.get("retry")) - 1 : undefined;
      return <GameReview key={Symbol()} {...readLink({ path, query })} retry={retry} />;
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      return <BrokenLink error={error} />;
    }
  }, [path, query]);
}

function BrokenLink({ error }: { error: RulesError }): JSX.Element {
  return (
    <DeadEnd title={t("link.broken")}>
      <p role="alert">{error.message}</p>
    </DeadEnd>
  );
}

/** `retry` is the number of moves before the fault that Retry opens on. */
function GameReview({ record, game, tree, at, retry }: LinkedGame & { retry?: number }): JSX.Element {
  const [drawn, setDrawn] = useState<"partial" | "complete">();
  const review = useReview(record, game, !!drawn);
  const { verdicts, complete, puzzles } = review;
  const lines = useLines(game, tree, at);
  const [view, setView] = useState<BoardView>({ orientation: upright, overlays: [] });
  const [wanted, setWanted] = useState(retry);
  // An address may name any move. Until the review is complete, nobody knows whether it was a fault.
  const named = wanted === undefined ? undefined : verdictAt(verdicts, wanted);
  const fault = complete && wanted !== undefined ? (named && isFault(named) ? named : puzzles[0]) : undefined;

  const studied = { ...record, tree: lines.text };
  const { path, cursor } = lines;
  const place = cursor.fork === undefined ? { ply: path?.length } : { at: path?.join("") };
  const retrying = complete ? fault?.ply : wanted;
  useAddress(
    recordLink("review", studied, { ...place, retry: retrying === undefined ? undefined : retrying + 1 }),
  );

  /** Whoever moves about while Retry waits for the review is not taken away to it later. */
  function go(to?: Path): void {
    setWanted(undefined);
    lines.go(to);
  }

  function leaveRetry(studiedPly?: number): void {
    go(studiedPly === undefined ? path : pathTo(game, studiedPly + 1));
  }

  return (
    <div class="review coached" data-review={drawn ?? "partial"} onClickCapture={revealBoard}>
      <InPieces news={verdicts} onWhole={() => setDrawn(complete ? "complete" : "partial")}>
        <Piece>
          {fault ? (
            <Retry
              review={review}
              studied={studied}
              fault={fault}
              orientation={view.orientation}
              fromOverview={!path}
              onOpen={setWanted}
              onLeave={leaveRetry}
            />
          ) : (
            <Explorer
              review={review}
              studied={studied}
              lines={{ ...lines, go }}
              view={view}
              onView={setView}
              onRetry={setWanted}
            />
          )}
        </Piece>
      </InPieces>
    </div>
  );
}

const movesTheBoard = ".game-controls, .moves, .puzzles, .replay-lines, [data-line], [data-action=overview]";

/** On a small screen the panel scrolls the board away. A tap that changes the board brings it back. */
function revealBoard({ detail, target }: MouseEvent): void {
  if (detail === 0 || !(target as Element).closest(movesTheBoard)) return;
  if ((document.querySelector(".game-board")?.getBoundingClientRect().top ?? 0) < 0) scrollTo(0, 0);
}

/** Browsers limit how often the address may change, so it waits for a pause in the stepping. */
const addressDelayMs = 400;

/** Keeps the place, the lines and the puzzle in the address, for a reload, Back or a shared link. */
function useAddress(link: string): void {
  useEffect(() => {
    const from = location.hash;
    const timer = setTimeout(() => location.hash === from && replaceAddress(link), addressDelayMs);
    return () => clearTimeout(timer);
  }, [link]);
}
