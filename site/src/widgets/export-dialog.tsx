import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { catalogue } from "../messages/catalogue";
import en from "../messages/en/export.json" with { type: "json" };
import { sentences } from "../messages/sentences";
import { type Line, lineOf, replay, splitMoves } from "../rules/game";
import { describeOfficialScore, outcomeOf } from "../rules/outcome";
import { colors, formatPosition } from "../rules/position";
import type { GameRecord } from "../rules/record";
import { resultOfEnding } from "../rules/result";
import { reviewLink } from "../rules/review-link";
import { treeOf, withTree } from "../rules/tree";
import { givenName } from "../rules/words";
import { type ApiError, api, pause } from "../services/api/client";
import { Button } from "../ui/button";
import { copyFrom } from "../ui/clipboard";
import { type Closable, Dialog } from "../ui/dialog";
import { Choice } from "../ui/fields";
import { linkTo } from "../ui/router";
import { download } from "./download";
import "./export-dialog.css";

const t = catalogue(en);

const extensions = { link: "", transcript: "txt", board: "txt", pgn: "pgn", ggf: "ggf", sgf: "sgf" } as const;
const withVariations: readonly Format[] = ["link", "pgn", "sgf"];
const withResult: readonly Format[] = ["pgn", "ggf", "sgf"];
const retryMs = 5000;

type Format = keyof typeof extensions;
type Texts = Partial<Record<Format, string>>;

export default function ExportDialog(props: Closable & { game: GameRecord; onScreen?: Line }): JSX.Element {
  // In a file, variations need a move to branch from.
  const game = props.game.tree && !props.game.moves ? withTree(props.game, treeOf(props.game)) : props.game;
  const { onScreen = game, onClose } = props;
  const [part, setPart] = useState<"whole" | "shown">("whole");
  const [format, setFormat] = useState<Format>("link");
  const [copied, setCopied] = useState<{ text?: string; status: "copied" | "selected" }>();
  const box = useRef<HTMLTextAreaElement>(null);

  const moves = { whole: splitMoves(game.moves).length, shown: splitMoves(onScreen.moves).length };
  const own = lineOf(game, moves.shown).moves !== onScreen.moves;
  // Nobody played the player's own line, and a game that is cut short has not reached its result.
  const shown = own
    ? lineOf(onScreen)
    : { ...game, ...lineOf(onScreen), ending: undefined, result: undefined, tree: undefined };
  const chosen: GameRecord = part === "whole" ? game : shown;
  const { texts, failure, retry } = useTexts(chosen);
  const text = texts[format]?.trimEnd();
  const status = copied?.text === text ? copied?.status : undefined;
  const extension = extensions[format];

  async function copy(): Promise<void> {
    setCopied({ text, status: box.current && (await copyFrom(box.current)) ? "copied" : "selected" });
  }

  return (
    <Dialog title={t("title")} onClose={onClose}>
      {onScreen.moves !== game.moves && (
        <Choice
          legend={t("part")}
          options={["whole", "shown"] as const}
          value={part}
          label={(option) => t(`part.${option}`, { own, moves: moves[option] })}
          help={t(`part.${part}.help`, { own, moves: moves[part] })}
          onChange={setPart}
        />
      )}
      <div class="export-formats">
        <Choice
          legend={t("format")}
          options={Object.keys(extensions) as Format[]}
          value={format}
          label={(option) => t(option)}
          help={describeFormat(format, chosen)}
          onChange={setFormat}
        />
      </div>
      <textarea
        ref={box}
        class="input export-text"
        rows={6}
        readOnly
        aria-label={t("text", { format: t(format) })}
        placeholder={failure ? "" : t("loading")}
        value={text ?? ""}
      />
      {text === undefined && failure ? (
        <>
          <p class="error" role="alert">
            {t("failed", { why: failure.message })}
          </p>
          <Button onClick={retry}>{t("retry")}</Button>
        </>
      ) : (
        <div class="row export-actions">
          <Button variant="primary" data-action="copy" disabled={!text} onClick={copy}>
            {t(status === "copied" ? "copy.done" : "copy")}
          </Button>
          {extension && (
            <Button
              data-action="download"
              disabled={!text}
              onClick={() => download(`${text}\n`, fileName(extension))}
            >
              {t("download")}
            </Button>
          )}
          {!extension && "share" in navigator && (
            <Button onClick={() => navigator.share({ url: text }).catch(() => undefined)}>
              {t("share")}
            </Button>
          )}
        </div>
      )}
      <p class={status === "selected" ? "help" : "visually-hidden"} role="status">
        {status && t(`status.${status}`)}
      </p>
    </Dialog>
  );
}

/** What a format is for, and what it makes of this game. */
function describeFormat(format: Format, game: GameRecord): string {
  const outcome = withResult.includes(format) && outcomeOf(replay(game).position);
  return sentences(
    t(`${format}.help`),
    game.tree && t("variations", { carried: withVariations.includes(format) }),
    outcome && describeOfficialScore(outcome) && t("official"),
  );
}

/** The link, the moves and the board are there at once, and offline. The server writes the rest, when it can. */
function useTexts(game: GameRecord): { texts: Texts; failure?: ApiError; retry: () => void } {
  const [written, setWritten] = useState<Record<string, Texts>>({});
  const [failure, setFailure] = useState<ApiError>();
  const [attempt, setAttempt] = useState(0);
  const { ending, computer, inherited, event, date, tree, result = ending && resultOfEnding(ending) } = game;
  const [black, white] = colors.map((color) => givenName(game, color));
  const line = lineOf(game);
  const body = { ...line, black, white, event, date, result, tree };
  const key = JSON.stringify(body);

  useEffect(() => {
    const request = new AbortController();
    const { signal } = request;
    api<Texts>("POST", "/export", { body, signal, retries: 1 }).then(
      (texts) => {
        setWritten((earlier) => ({ ...earlier, [key]: texts }));
        setFailure(undefined);
      },
      async (error: ApiError) => {
        if (signal.aborted) return;
        setFailure(error);
        await pause(retryMs, signal, "online");
        if (error.temporary && !signal.aborted) setAttempt(attempt + 1);
      },
    );
    return () => request.abort();
  }, [key, attempt]);

  function retry(): void {
    setFailure(undefined);
    setAttempt(attempt + 1);
  }

  const { position, positions, plies } = replay(line);
  // Fewer than two moves may not tell the size.
  const start = line.start ?? (plies.length < 2 && positions[0] ? formatPosition(positions[0]) : "");
  const texts = {
    link: linkTo(reviewLink({ ...body, result: game.result, ending, computer, inherited })),
    transcript: `${start} ${line.moves}`.trim(),
    board: formatPosition(position),
    ...written[key],
  };
  return { texts, failure, retry };
}

function fileName(extension: string): string {
  return `reversi-${new Date().toLocaleDateString("sv")}.${extension}`; // Swedish dates are ISO 8601.
}
