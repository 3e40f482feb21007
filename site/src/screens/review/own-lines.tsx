import type { JSX } from "preact";
import type { Game } from "../../rules/game";
import { storageFailing } from "../../services/storage/storage";
import { announce } from "../../ui/announcer";
import { IconButton } from "../../ui/button";
import { closeIcon } from "../../ui/icons";
import { endsOf, forkOf } from "./cursor";
import type { Lines } from "./use-lines";
import { t } from "./words";

/** Each line that the player has tried, in the order in which they leave the game. */
export function OwnLines({ game, lines }: { game: Game; lines: Lines }): JSX.Element | null {
  const own = endsOf(lines.tree)
    .flatMap((end) => {
      const fork = forkOf(game, end);
      return fork === undefined ? [] : [{ end, fork }];
    })
    .sort((a, b) => a.fork - b.fork);
  if (own.length === 0) return null;
  return (
    <section class="own-lines" aria-label={t("lines")}>
      <h3>{t("lines")}</h3>
      <ul>
        {own.map(({ end, fork }) => {
          const [key, facts] = [end.join(""), { number: fork + 1, moves: end.slice(fork).join(" ") }];
          function remove(): void {
            lines.remove(end);
            announce(t("lines.deleted", facts));
          }
          return (
            <li key={key}>
              <button
                type="button"
                data-line={key}
                aria-current={key === lines.cursor.shown.line.moves || undefined}
                onClick={() => lines.go(end)}
              >
                {t.rich("lines.entry", { ...facts, small: (text) => <small>{text}</small> })}
              </button>
              <IconButton
                icon={closeIcon}
                label={t("lines.delete", facts)}
                data-action="delete-line"
                onClick={remove}
              />
            </li>
          );
        })}
      </ul>
      {storageFailing.value && <p class="caution">{t("unsaved")}</p>}
    </section>
  );
}
