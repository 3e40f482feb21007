import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { sentences } from "../messages/sentences";
import { describeLevel, type Level, ladder, levelName, rungOf } from "../rules/ladder";
import type { Size } from "../rules/position";
import { currentGame } from "../services/play/current-game";
import { currentRating, matchedLevel } from "../services/play/progress";
import { lossAtStake } from "../services/play/stakes";
import { t } from "../services/play/text";
import { matchMe } from "../services/storage/setup";
import "./level-field.css";

export interface LevelFieldProps {
  size: Size;
  value: Level;
  onChange: (level: Level) => void;
}

/** The whole ladder in one native control, with a picture of where the choice stands on it. */
export function LevelField({ size, value, onChange }: LevelFieldProps): JSX.Element {
  const id = useId();
  const rungs = ladder(size);
  const rating = currentRating(size);
  const matching = value === matchMe;
  const rung = matching ? matchedLevel(size, lossAtStake(currentGame().id)) : rungOf(size, value);
  const rank = rung ? rungs.indexOf(rung) + 1 : 0;
  const facts = { rated: rating !== undefined, rating: String(rating), level: levelName(rung?.id ?? value) };
  const about = rung
    ? sentences(t("setup.rank", { rank, levels: rungs.length }), describeLevel(rung.id, size))
    : t("setup.unknownLevel");
  return (
    <div class="field level-field">
      <label for={id}>{t("setup.level")}</label>
      <div class="level-select">
        <select
          id={id}
          class="input"
          name="level"
          aria-describedby={`${id}-help`}
          value={matching ? value : (rung?.id ?? value)}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        >
          <option value={matchMe}>{t("setup.matchMe")}</option>
          {rungs.map((each) => (
            <option key={each.id} value={each.id}>
              {t("setup.rung", { name: levelName(each.id), rating: String(each.rating) })}
            </option>
          ))}
          {!rung && <option value={value}>{value}</option>}
        </select>
        <span class="level-steps" aria-hidden="true">
          {rungs.map((each, index) => (
            <span
              key={each.id}
              class={index < rank ? "reached" : undefined}
              style={{ "--rise": index / rungs.length }}
            />
          ))}
        </span>
      </div>
      <p class="help" id={`${id}-help`}>
        {sentences(matching ? t("setup.matchMe.help", facts) : about, t("setup.scale", facts))}
      </p>
    </div>
  );
}
