import type { JSX } from "preact";
import { EarlierPosition } from "../../board/earlier-position";
import { RulesLink, Status } from "../../board/game-layout";
import { sentences } from "../../messages/sentences";
import { outcomeOf } from "../../rules/outcome";
import { opponent } from "../../rules/position";
import { colorName, describePass, describePly, describeTurn, who } from "../../rules/words";
import { personPlays } from "../../services/play/history";
import { playersAt, playersOf } from "../../services/play/narration";
import { weakerSide } from "../../services/play/next-game";
import type { PlayState, Session } from "../../services/play/session";
import { isAbandoned } from "../../services/play/stakes";
import { t } from "../../services/play/text";
import { storageFailing } from "../../services/storage/storage";
import { Button } from "../../ui/button";
import { GameResult } from "./game-result";

export function PlayStatus({ session }: { session: Session }): JSX.Element {
  const state = session.state.value;
  const unsaved = storageFailing.value;
  const { saved, game, viewing, hint } = state;
  const [trouble, notice] = [state.trouble?.(), state.notice?.()];
  const players = playersOf(saved);
  const outcome = outcomeOf(game.position);

  if (viewing !== undefined) {
    const back = (): void => session.view(game.plies.length);
    return <EarlierPosition game={game} ply={viewing} players={playersAt(saved, viewing)} onBack={back} />;
  }
  if (outcome) return <GameResult saved={saved} outcome={outcome} />;
  if (trouble) {
    const retry = (
      <Button small onClick={() => session.retry()}>
        {t("retry")}
      </Button>
    );
    return (
      <Status title={t("trouble")} warning action={retry}>
        {trouble}
      </Status>
    );
  }
  if (hint === "pending")
    return (
      <Status title={t("hint.pending")} busy>
        {notice}
      </Status>
    );
  if (hint) return <Status title={t("hint.try", hint)}>{notice ?? hint.details}</Status>;

  const waiting = !personPlays(saved, game.position.turn);
  return (
    <Status title={waiting ? t("thinking") : describeTurn(game.position.turn, players)} busy={waiting}>
      {sentences(passNote(state), notice) ||
        (unsaved && t("unsaved")) ||
        (isAbandoned(saved.id) && t("abandon.resumed")) ||
        lastMoveNote(state)}
    </Status>
  );
}

/** The person's own pass stays explained until they move, since the computer's next move comes quickly. */
function passNote({ saved, game }: PlayState): string | undefined {
  const [before, last] = [game.plies.at(-2), game.plies.at(-1)];
  if (last?.forcesPass) return describePass(opponent(last.color), playersOf(saved));
  if (last && before?.forcesPass && !personPlays(saved, last.color)) {
    return t("passed", { before: before.square, last: last.square });
  }
  return undefined;
}

function lastMoveNote({ saved, game }: PlayState): JSX.Element | string {
  const last = game.plies.at(-1);
  const { turn } = game.position;
  if (last) return describePly(last, playersAt(saved, game.plies.length));
  if (saved.evenStart) return t("setup.even.help", { mode: saved.mode });
  if (saved.handicap)
    return t("handicap", { ...who(playersOf(saved), weakerSide(saved)), corners: saved.handicap });
  if (!personPlays(saved, turn)) return t("first", { name: colorName(turn) });
  return (
    <>
      {t("howToPlay", { color: opponent(turn) })} <RulesLink />
    </>
  );
}
