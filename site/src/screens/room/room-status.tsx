import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { EarlierPosition } from "../../board/earlier-position";
import { RulesLink, Status } from "../../board/game-layout";
import { sentences } from "../../messages/sentences";
import { describeOutcome, explainOutcome } from "../../rules/outcome";
import { opponent } from "../../rules/position";
import { describePass, describePly, describeTurn, nameOf } from "../../rules/words";
import { isInAppBrowser } from "../../services/rooms/entry";
import { colorOf, isYourTurn, type Offer, offerToAnswer, type RoomResult } from "../../services/rooms/room";
import { describeMatch, describeOffer, describeState, playersInBrief } from "../../services/rooms/words";
import { storageFailing } from "../../services/storage/storage";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/button";
import { Deadline } from "../../widgets/deadline";
import { showSeatDialog } from "./room-dialogs";
import type { RoomSession, RoomState } from "./session";
import { t } from "./text";

interface Props {
  session: RoomSession;
}

/** The one thing that matters most just now. */
export function RoomStatus({ session, leaving }: Props & { leaving: boolean }): JSX.Element {
  const state = session.state.value;
  const { view, game, viewing, connection, stalled, notice } = state;
  const { room } = view;
  const players = playersInBrief(view);
  const unsaved = storageFailing.value;
  const minutesToClaim = useMinutesToClaim(session);

  if (viewing !== undefined && !offerToAnswer(view)) {
    return (
      <EarlierPosition
        game={game}
        ply={viewing}
        players={players}
        onBack={() => session.look(game.plies.length)}
      />
    );
  }
  if (room.result) return <Ending session={session} result={room.result} leaving={leaving} />;
  if (connection === "offline" || stalled) {
    return (
      <Status title={t("reconnecting")} warning busy>
        {notice?.() ??
          t("outage", { unsent: state.pending.length > 0, ticking: Boolean(room.clock?.running) })}
      </Status>
    );
  }
  if (state.queued) {
    return (
      <Status title={t("queued")} busy>
        {t("queued.detail", { move: state.pending.length > 0 })}
      </Status>
    );
  }
  if (room.status === "waiting") {
    return (
      <Status title={describeState(view)} busy>
        {notice?.() ??
          t(!room.reserved ? "waiting.advice" : colorOf(view) ? "waiting.reserved" : "waiting.watcher")}
      </Status>
    );
  }
  if (minutesToClaim === 0) return <Claim session={session} />;
  if (room.offer && colorOf(view)) return <StandingOffer session={session} offer={room.offer} />;

  const { turn } = game.position;
  const away = turn !== view.you && !room.players[turn]?.online && minutesToClaim !== undefined;
  const absence =
    away && t(room.clock ? "absent" : "news.away", { name: nameOf(players, turn), minutes: minutesToClaim });
  const showsDeadline = !room.event && state.pending.length === 0 && (away || turn === view.you);
  const latest = t("latest", { you: view.you, latest: describeLatest(state) });
  const risk = colorOf(view) && room.ply < 2 ? seatRisk(unsaved) : undefined;
  const carry = risk && (
    <Button small onClick={() => showSeatDialog(session)}>
      {t(`risk.${risk}.remedy`)}
    </Button>
  );
  return (
    <Status
      title={game.over ? t("lastMove") : describeTurn(turn, players)}
      busy={turn !== view.you}
      action={carry}
    >
      {risk ? t(`risk.${risk}`) : sentences(notice?.(), absence) || latest}{" "}
      {showsDeadline && <Deadline view={view} now={session.clock.now()} />}
      {!risk && !away && colorOf(view) && room.game === 1 && room.ply < 2 && <RulesLink />}
    </Status>
  );
}

/** Why this browser may not remember the seat. It is said at the start, while little is at stake. */
function seatRisk(unsaved: boolean): "storage" | "chatApp" | undefined {
  if (unsaved) return "storage";
  return isInAppBrowser(navigator.userAgent) ? "chatApp" : undefined;
}

function describeLatest({ view, game }: RoomState): string {
  const { room } = view;
  const players = playersInBrief(view);
  const you = colorOf(view);
  const [before, last] = [game.plies.at(-2), game.plies.at(-1)];
  if (room.offer) return t("offer", { offer: describeOffer(room.offer, players) });
  if (!last) return t("start", { color: view.you, first: game.position.turn });
  if (last.forcesPass) return describePass(opponent(last.color), players);
  if (before?.forcesPass && you && last.color !== you) {
    return t("passed", { name: nameOf(players, last.color), first: before.square, second: last.square });
  }
  return room.clock && !before
    ? t("clocksStart", { move: describePly(last, players) })
    : describePly(last, players);
}

function Ending({ session, result, leaving }: Props & { result: RoomResult; leaving: boolean }): JSX.Element {
  const { view, game, notice, connection, queued } = session.state.value;
  const { room } = view;
  const players = playersInBrief(view);
  const cancelled = !room.players.black || !room.players.white;
  const outcome = { ...result, position: game.position };
  const title = cancelled ? t("cancelled") : describeOutcome(outcome, players);
  const detail = cancelled ? t("cancelled.effect") : explainOutcome(outcome, players);
  const action = room.offer && colorOf(view) && <Decline session={session} />;
  const usual = sentences(detail, leaving ? t("event.leaving") : room.game > 1 && describeMatch(view));
  const latest = room.offer ? t("offer", { offer: describeOffer(room.offer, players) }) : usual;
  return (
    <Status
      title={title}
      result={result.reason === "aborted" ? "aborted" : (result.winner ?? "draw")}
      action={
        leaving ? (
          <Button small data-action="stay">
            {t("event.stay")}
          </Button>
        ) : (
          action
        )
      }
      busy={queued}
    >
      {notice?.() ?? (connection === "offline" ? t("reconnecting.after", { latest }) : latest)}
    </Status>
  );
}

function StandingOffer({ session, offer }: Props & { offer: Offer }): JSX.Element {
  const { view, notice } = session.state.value;
  const players = playersInBrief(view);
  const turn = isYourTurn(view) ? t("yourTurn") : "";
  if (offer.by === view.you) {
    return (
      <Status title={t("offered", { kind: offer.kind })} busy action={<Decline session={session} />}>
        {notice?.() ?? sentences(t("offered.waiting"), turn)}
      </Status>
    );
  }
  return (
    <Question
      title={describeOffer(offer, players)}
      detail={notice?.() ?? (offer.kind === "takeback" ? describeTakeback(session.state.value, offer) : turn)}
    >
      <Decline session={session} />
      <Button small variant="primary" data-action="accept" onClick={() => session.answer("accept")}>
        {t("accept")}
      </Button>
    </Question>
  );
}

function Decline({ session }: Props): JSX.Element {
  return (
    <Button small data-action="decline" onClick={() => session.answer("decline")}>
      {t(offerToAnswer(session.state.value.view) ? "decline" : "withdraw")}
    </Button>
  );
}

function describeTakeback({ game }: RoomState, { by }: Offer): string {
  const from = game.plies.map(({ color }) => color).lastIndexOf(by);
  const squares = game.plies.slice(from).map(({ square }) => square);
  return t("takeback.effect", {
    squares: new Intl.ListFormat(document.documentElement.lang).format(squares),
  });
}

function Claim({ session }: Props): JSX.Element {
  const { view, game, notice } = session.state.value;
  const name = nameOf(playersInBrief(view), game.position.turn);
  useEffect(() => announce(t("claim.spoken", { name })), []);
  return (
    <Question title={t("claim", { name })} detail={notice?.() ?? t("claim.advice")}>
      <Button small data-action="claim-draw" onClick={() => session.claim(true)}>
        {t("claim.draw")}
      </Button>
      <Button small variant="primary" data-action="claim-win" onClick={() => session.claim(false)}>
        {t("claim.win")}
      </Button>
    </Question>
  );
}

function Question({
  title,
  detail,
  children,
}: {
  title: string;
  detail: string;
  children: JSX.Element[];
}): JSX.Element {
  return (
    <div class="question">
      <Status title={title} action={<div class="even-row">{children}</div>}>
        {detail}
      </Status>
    </div>
  );
}

/** Whole minutes until this player may end the game, rounded up; undefined unless they wait for a move. */
function useMinutesToClaim(session: RoomSession): number | undefined {
  const { view, pending } = session.state.value;
  const [, setTicks] = useState(0);
  const { claimAt } = view.room;
  const waits = colorOf(view) && !isYourTurn(view) && pending.length === 0;
  const left = claimAt === null ? undefined : Math.max(0, claimAt - session.clock.now());
  useEffect(() => {
    const timer = left ? setTimeout(() => setTicks((ticks) => ticks + 1), (left % 60_000) + 1) : undefined;
    return () => clearTimeout(timer);
  });
  return left === undefined || !waits ? undefined : Math.ceil(left / 60_000);
}
