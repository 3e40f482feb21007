import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalogue } from "../messages/catalogue";
import en from "../messages/en/keep.json" with { type: "json" };
import { type Color, colors, RulesError } from "../rules/position";
import type { GameRecord } from "../rules/record";
import { showDialog } from "../services/page/dialogs";
import { findKept, keptForm, recordOfKept, treeFollows } from "../services/storage/kept";
import { getGame, putGame, type SavedGame } from "../services/storage/library";
import { storageFailing } from "../services/storage/storage";
import { announce } from "../ui/announcer";
import { Button } from "../ui/button";
import { type Closable, Dialog } from "../ui/dialog";
import { Choice } from "../ui/fields";
import "./keep-dialog.css";

const t = catalogue(en);

/** Asks which side the player had, and keeps the game in My games, or changes the copy that is there. */
export function keepGame(game: GameRecord, known: SavedGame | undefined = findKept(game)): void {
  showDialog(({ onClose }) => <KeepDialog game={game} known={known} onClose={onClose} />);
}

function KeepDialog({
  game,
  known,
  onClose,
}: Closable & { game: GameRecord; known?: SavedGame }): JSX.Element {
  const [side, setSide] = useState<Color | "neither">((known && recordOfKept(known).you) ?? "neither");
  const [failure, setFailure] = useState<RulesError | "unsaved">();

  function keep(): void {
    try {
      // Another tab may have changed the copy since the dialog opened.
      putGame(keptForm(game, side === "neither" ? undefined : side, known && getGame(known.id)));
      if (storageFailing.value) setFailure("unsaved");
      else {
        onClose();
        setTimeout(() => announce(t("done")));
      }
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      setFailure(error);
    }
  }

  return (
    <Dialog title={t("title", { known: Boolean(known) })} onClose={onClose}>
      <div class="keep-side">
        <Choice
          legend={t("side")}
          options={[...colors, "neither"] as const}
          value={side}
          label={(option) => t("side.option", { option })}
          help={t("side.help", {
            side,
            name: (side !== "neither" && game[side]) || "",
            named: side !== "neither" && !!game[side],
          })}
          onChange={setSide}
        />
      </div>
      <p class="help">
        {t(treeFollows({ kept: game, tree: game.tree ?? known?.tree }) ? "follows" : "follows.noTree")}
      </p>
      {failure && (
        <p class="error" role="alert">
          {failure === "unsaved" ? t("unsaved") : t("tooMany", { why: failure.message })}
        </p>
      )}
      <Button variant="primary" data-action="keep-game" onClick={keep}>
        {t("keep", { known: Boolean(known) })}
      </Button>
    </Dialog>
  );
}
