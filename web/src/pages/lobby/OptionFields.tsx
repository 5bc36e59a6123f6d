/** A form's fields for a game's options, made from the server's declarations. */
import type { Option } from "../../protocol";
import { optionsOf } from "../../protocol/declarations";
import { Checkbox } from "../../ui/Form";

export function OptionFields({ game }: { game: string }) {
  const options = optionsOf(game);
  return (
    <>
      {options.flatMap((each) => (isSwitch(each) ? [] : <List key={each.name} option={each} />))}
      {options.filter(isSwitch).map(({ name, label, default: on }) => (
        <Checkbox key={name} name={name} label={label} on={on === true} />
      ))}
    </>
  );
}

/** Reads the options back from the submitted form. */
export function chosenOptions(game: string, typed: (name: string) => string) {
  const chosen = (option: Option) =>
    isSwitch(option)
      ? !!typed(option.name)
      : option.choices.find(({ value }) => `${value}` === typed(option.name))?.value;
  return Object.fromEntries(optionsOf(game).map((option) => [option.name, chosen(option)]));
}

function isSwitch(option: Option): boolean {
  return typeof option.default === "boolean";
}

function List({ option }: { option: Option }) {
  return (
    <div class="field">
      <label for={`option-${option.name}`}>{option.label}</label>
      <select id={`option-${option.name}`} name={option.name}>
        {option.choices.map(({ value, label }) => (
          <option
            key={label}
            value={`${value}`}
            ref={(element) => {
              if (element && value === option.default) element.defaultSelected = true;
            }}
          >
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
