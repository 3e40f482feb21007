import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WordedError } from "../../messages/wording";
import { type Color, colors } from "../../rules/position";
import type { Pairing, PairingResult, Tournament } from "../../services/events/event";
import type { LiveEvent } from "../../services/events/live-event";
import { Button } from "../../ui/button";
import { type Closable, Dialog } from "../../ui/dialog";
import { Choice } from "../../ui/fields";
import { useTask } from "../../widgets/task";
import { DialogForm } from "./dialog-form";
import { t } from "./text";
import { nameIn, scoreFor } from "./words";

type Winner = PairingResult["winner"];
/** As typed. */
type Discs = Record<Color, string>;

const noDiscs: Discs = { black: "", white: "" };

function winnerBy({ black, white }: Discs): Winner | undefined {
  if (!black || !white) return undefined;
  const lead = Number(black) - Number(white);
  return lead > 0 ? "black" : lead < 0 ? "white" : "draw";
}

interface ResultDialogProps extends Closable {
  live: LiveEvent;
  event: Tournament;
  pairing: Pairing;
  round: number;
  board: number;
}

export function ResultDialog({
  live,
  event,
  pairing,
  round,
  board,
  onClose,
}: ResultDialogProps): JSX.Element {
  const rounds = live.state.value.view?.event.rounds ?? event.rounds;
  // The game may end while this is open, and the organiser should see what they would replace.
  const result = rounds[round - 1]?.[board - 1]?.result;
  const [winner, setWinner] = useState<Winner | "">("");
  const [discs, setDiscs] = useState(noDiscs);
  const task = useTask();

  function choose(chosen: Winner | ""): void {
    setWinner(chosen);
    if (winnerBy(discs) !== chosen) setDiscs(noDiscs);
  }

  function count(color: Color, typed: string): void {
    const next = { ...discs, [color]: typed };
    setDiscs(next);
    setWinner(winnerBy(next) ?? winner);
  }

  async function send(fields: object): Promise<void> {
    await live.post("results", { round, board, ...fields });
    onClose();
  }

  function save(): Promise<void> {
    if (!winner) throw new WordedError(() => t("result.choose"));
    return send({
      winner,
      ...(winnerBy(discs) && { blackDiscs: Number(discs.black), whiteDiscs: Number(discs.white) }),
    });
  }

  return (
    <Dialog title={t("result", { round, board })} onClose={onClose}>
      <p class="help">{result ? t("result.present", { score: scoreFor(result) }) : t("result.inPlay")}</p>
      <DialogForm task={task} button={t("result.save")} action="save-result" onSubmit={save}>
        <div class="result-winner">
          <Choice<Winner | "">
            legend={t("result.winner")}
            options={["black", "white", "draw", "neither"]}
            value={winner}
            label={(option) =>
              option === "black" || option === "white" ? (
                <>
                  <span class={`chip ${option}`} />
                  <bdi>{nameIn(event, pairing[option])}</bdi>
                </>
              ) : (
                t(option === "draw" ? "result.draw" : "result.neither")
              )
            }
            onChange={choose}
          />
        </div>
        <div class="room-form-pair">
          {colors.map((color) => (
            <label key={color} class="field">
              {t("result.discs", { color })}
              <input
                class="input"
                type="number"
                inputMode="numeric"
                name={color}
                min={0}
                max={event.size ** 2}
                required={Boolean(discs.black || discs.white)}
                value={discs[color]}
                onInput={({ currentTarget }) => count(color, currentTarget.value)}
              />
            </label>
          ))}
        </div>
        <p class="help">{t("result.discs.help")}</p>
      </DialogForm>
      {result?.reason === "ruled" && round === rounds.length && (
        <Button
          data-action="clear-result"
          disabled={task.busy}
          onClick={() => task.run(() => send({ clear: true }))}
        >
          {t("result.clear")}
        </Button>
      )}
    </Dialog>
  );
}
