import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

export interface ChoiceProps<T> {
  legend: string;
  /** Where the options say what the choice is, only screen readers get the legend. */
  legendHidden?: boolean;
  options: readonly T[];
  value: T;
  onChange: (value: T) => void;
  label: (option: T) => ComponentChildren;
  /** A line under the options. */
  help?: ComponentChildren;
}

/** A row of radio buttons. */
export function Choice<T extends string | number>(props: ChoiceProps<T>): JSX.Element {
  const { legend, legendHidden, options, value, onChange, label, help } = props;
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={legendHidden ? "visually-hidden" : undefined}>{legend}</legend>
      <div class="choice-options">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{label(option)}</span>
          </label>
        ))}
      </div>
      {help && <p class="help">{help}</p>}
    </fieldset>
  );
}

export interface SwitchProps {
  label: string;
  help?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, help, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        {label}
        {help && <span class="help"> {help}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
