import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WordedError } from "../../messages/wording";
import { type Line, lineOf } from "../../rules/game";
import { colors } from "../../rules/position";
import { endingOf } from "../../rules/record";
import { reviewLink } from "../../rules/review-link";
import { isOnRealBoard, type Pairing, type PairingResult } from "../../services/events/event";
import { showDialog } from "../../services/page/dialogs";
import { roomAddress } from "../../services/rooms/room";
import { Button, IconButton } from "../../ui/button";
import { nextIcon, previousIcon } from "../../ui/icons";
import { navigate } from "../../ui/router";
import { TaskError, useTask } from "../../widgets/task";
import { PairingSide } from "./pairing-side";
import type { EventProps } from "./props";
import { ResultDialog } from "./result-dialog";
import { t } from "./text";
import { nameIn } from "./words";

interface PlayedGame extends Line {
  readonly room: string;
  readonly result: PairingResult;
}

/** The boards of one round at a time, beginning with the last. */
export function Rounds({ live, view }: EventProps): JSX.Element {
  const { rounds } = view.event;
  const [round, setRound] = useState(rounds.length);
  return (
    <section class="card event-card">
      <div class="event-card-head">
        <h2 aria-live="polite">{t("round", { round })}</h2>
        {rounds.length > 1 && (
          <div class="row">
            <IconButton
              icon={previousIcon}
              label={t("round.previous")}
              data-action="previous-round"
              disabled={round === 1}
              onClick={() => setRound(round - 1)}
            />
            <IconButton
              icon={nextIcon}
              label={t("round.next")}
              disabled={round === rounds.length}
              onClick={() => setRound(round + 1)}
            />
          </div>
        )}
      </div>
      <ol class="pairings">
        {rounds[round - 1]?.map((pairing, index) => (
          <PairingRow
            key={`${round} ${pairing.black}`}
            live={live}
            view={view}
            pairing={pairing}
            round={round}
            board={index + 1}
          />
        ))}
      </ol>
    </section>
  );
}

interface PairingRowProps extends EventProps {
  pairing: Pairing;
  round: number;
  board: number;
}

function PairingRow({ live, view, pairing, round, board }: PairingRowProps): JSX.Element {
  const { event, you, organiser } = view;
  const { room, result } = pairing;
  const task = useTask();
  const own = colors.find((color) => you && pairing[color] === you);
  const [black, white] = [nameIn(event, pairing.black), nameIn(event, pairing.white)];
  const label = (action: string): string => t("board.action", { action, black, white });

  if (!room) {
    return (
      <li data-bye data-own={own && ""}>
        <p class="pairing-bye">
          {t.rich("board.bye", {
            name: (
              <b>
                <bdi>{black}</bdi>
              </b>
            ),
          })}
        </p>
      </li>
    );
  }

  async function review(): Promise<void> {
    const from = location.hash;
    const { games } = await live.api.call<{ games: readonly PlayedGame[] }>("GET", "games", { retries: 1 });
    const game = games.find((each) => each.room === room);
    if (!game) throw new WordedError(() => t("board.noMoves"));
    const ending = endingOf(
      game.result.reason,
      colors.find((color) => color === game.result.winner),
    );
    // A new round may have taken the player to their board meanwhile.
    if (location.hash === from)
      navigate(reviewLink({ ...lineOf(game), black, white, you: own, ending, event: event.name }));
  }

  const realBoard = isOnRealBoard(event, pairing);
  const state = result?.reason ?? (realBoard ? "real" : "playing");

  return (
    <li data-board={board} data-state={state} data-own={own && ""}>
      <div class="pairing-sides">
        {colors.map((color) => (
          <PairingSide key={color} event={event} pairing={pairing} color={color} />
        ))}
        <p class="help">{t("board", { board, state })}</p>
      </div>
      <div class="row">
        {!result && !realBoard && (
          <a
            class="button small"
            data-action="watch"
            href={roomAddress(room)}
            aria-label={label(t(own ? "board.play" : "board.watch"))}
          >
            {t(own ? "board.play" : "board.watch")}
          </a>
        )}
        {Boolean(result?.plies) && (
          <Button
            small
            data-action="review"
            aria-label={label(t("board.review"))}
            disabled={task.busy}
            onClick={() => task.run(review)}
          >
            {t("board.review")}
          </Button>
        )}
        {organiser && (
          <Button
            small
            data-action="set-result"
            aria-label={label(t(result ? "board.correct" : "board.set"))}
            onClick={() =>
              showDialog((props) => (
                <ResultDialog
                  live={live}
                  event={event}
                  pairing={pairing}
                  round={round}
                  board={board}
                  {...props}
                />
              ))
            }
          >
            {t(result ? "board.correct" : "board.set")}
          </Button>
        )}
      </div>
      <TaskError task={task} />
    </li>
  );
}
