import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { catalogue } from "../messages/catalogue";
import en from "../messages/en/explorer.json" with { type: "json" };
import { sentences } from "../messages/sentences";
import { type Game, positionAt } from "../rules/game";
import { type Position, play, type Square } from "../rules/position";
import { colorName, signed } from "../rules/words";
import type { Margin } from "../services/engine/replies";
import { type KnownMove, type KnownPlay, leastGames } from "../services/openings/base";
import { drillLink, openingAt, openingName, openingReached } from "../services/openings/names";
import { useKnownPlay } from "../services/openings/tournaments";
import { Button } from "../ui/button";
import { shortMargin } from "./coach/words";
import "./opening-explorer.css";

const t = catalogue(en);
/** The moves that are listed until the rest are asked for. */
const shortList = 4;

export interface OpeningExplorerProps {
  game: Game;
  /** How many of the game's moves are on the board. */
  ply: number;
  /** The engine's, as far as they have come. */
  values?: readonly (Margin & { move: Square })[];
  /** The move that was played here, if the game is a real one. */
  played?: Square;
  onPlay: (move: Square) => void;
}

/** What tournament players chose in a position, and how their games ended. */
export function OpeningExplorer(props: OpeningExplorerProps): JSX.Element {
  const { game, ply } = props;
  const position = positionAt(game, ply);
  const { value: known, retry } = useKnownPlay(position);
  const opening = useMemo(() => openingReached(game, ply), [game, ply]);
  return (
    <section class="explorer" aria-label={t("title")} data-explorer={known?.games} data-focus-home>
      <p class="explorer-head">
        <b>{opening ? t("opening", { opening: openingName(opening) }) : t("title")}</b>
        {!!known?.games && <span class="help">{t("games", { games: known.games })}</span>}
        <a href={drillLink(opening)} data-action="drill">
          {t("drill", { named: !!opening })}
        </a>
      </p>
      {known?.moves[0] ? (
        <Moves {...props} position={position} known={known} />
      ) : retry ? (
        <LoadTrouble retry={retry} />
      ) : (
        <p class="help">{t(!known ? "loading" : known.games ? "ended" : "unknown", { least: leastGames })}</p>
      )}
      <Credit />
    </section>
  );
}

export function LoadTrouble({ retry }: { retry: () => void }): JSX.Element {
  return (
    <p class="explorer-trouble">
      <span role="alert">{t("failed")}</span>
      <Button small data-action="load-again" onClick={retry}>
        {t("retry")}
      </Button>
    </p>
  );
}

export function Credit(): JSX.Element {
  const a = (text: ComponentChildren): JSX.Element => (
    <a href="https://www.ffothello.org/" target="_blank" rel="noreferrer" lang="fr" translate={false}>
      {text}
    </a>
  );
  return <p class="explorer-credit">{t.rich("credit", { a })}</p>;
}

/** A part of a whole as a percentage, which is never rounded down to none. */
export function describeShare(part: number, whole: number): string {
  return t("share", { share: part / whole, tiny: part > 0 && part < whole / 200 });
}

type MovesProps = OpeningExplorerProps & { position: Position; known: KnownPlay };

function Moves(props: MovesProps): JSX.Element {
  const { known, played } = props;
  const [wholeOf, showWhole] = useState<KnownPlay>();
  const isPlayed = ({ squares }: KnownMove): boolean => squares.some((square) => square === played);
  const moves = known.moves.filter((move, rank) => rank < shortList || isPlayed(move) || wholeOf === known);
  const hidden = known.moves.length - moves.length;
  return (
    <>
      <div class="explorer-columns" aria-hidden="true">
        {(["move", "chosen", "endings", "value"] as const).map((column) => (
          <span key={column}>{t(`column.${column}`)}</span>
        ))}
      </div>
      <ol aria-label={t("moves")}>
        {moves.map((move, rank) => (
          // By rank, so that the keyboard's focus stays in the list as a line is followed.
          <Row key={rank} {...props} move={move} />
        ))}
      </ol>
      {hidden > 0 && (
        <Button small variant="quiet" data-action="rarer-moves" onClick={() => showWhole(known)}>
          {t("rarer", { hidden })}
        </Button>
      )}
      {played && !moves.some(isPlayed) && <p class="help">{t("novelty", { move: played })}</p>}
      {moves.some(({ squares }) => squares.length > 1) && <p class="help">{t("mirrors")}</p>}
    </>
  );
}

function Row({
  move,
  position,
  known,
  values,
  played,
  onPlay,
}: MovesProps & { move: KnownMove }): JSX.Element {
  const { squares, games, endings } = move;
  const square = squares.find((each) => each === played) ?? (squares[0] as Square);
  const opening = useMemo(() => openingAt(play(position, square)), [move]);
  const name = opening && openingName(opening);
  const value = values?.find((each) => each.move === square);
  const chosen = describeShare(games, known.games);
  const shares = { black: endings.black / games, draw: endings.draw / games, white: endings.white / games };
  const label = sentences(
    t("row", { move: square, named: !!name, opening: name, games, chosen, ...shares }),
    value &&
      t("row.value", { name: colorName(position.turn), exact: value.exact, value: signed(value.score) }),
    square === played && t("row.played"),
  );
  return (
    <li>
      <button
        type="button"
        data-known-move={square}
        aria-label={label}
        aria-current={square === played || undefined}
        title={label}
        onClick={() => onPlay(square)}
      >
        <b>{square}</b>
        <span class="explorer-chosen">
          {chosen} <small>{t("count", { count: games })}</small>
        </span>
        <span class="explorer-endings">
          {Object.entries(shares).map(([side, share]) => (
            <span key={side} class={side} style={{ flexGrow: share }}>
              {share >= 0.25 && t("share", { share, tiny: false })}
            </span>
          ))}
        </span>
        <span class="explorer-value">{value && shortMargin(value)}</span>
        {name && <small class="explorer-name">{name}</small>}
      </button>
    </li>
  );
}
