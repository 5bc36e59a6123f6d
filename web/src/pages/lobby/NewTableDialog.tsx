import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import type { Game, OptionField, Preset } from "../../games/game";
import { tables } from "../../session/browser";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Field, Form } from "../../ui/Form";

export type TableKind = "private" | "practice";

export function NewTableDialog({ kind, onClose }: { kind: TableKind; onClose(): void }) {
  const [game, setGame] = useState(GAMES[0]);
  const [cards, setCards] = useState("");

  function choose(next: Game) {
    if (presetOf(game, cards)) setCards("");
    setGame(next);
  }

  function create(typed: (name: string) => string) {
    const chosen = ({ name, choices }: OptionField) =>
      choices ? choices.find(([value]) => `${value}` === typed(name))?.[0] : !!typed(name);
    return tables.playAtNewTable({
      game: game.name,
      options: Object.fromEntries(game.options.map((field) => [field.name, chosen(field)])),
      stack: kind === "practice" ? typed("stack") : null,
      listed: !!typed("listed"),
      coach: !!typed("coach"),
      one_screen: !!typed("one_screen"),
    });
  }

  return (
    <Dialog title={kind === "private" ? "Private table" : "Practice table"} onClose={onClose}>
      <Choice
        label="Game"
        choices={GAMES.map((each) => [each, each.title])}
        value={game}
        onChoose={choose}
      />
      <Form key={game.name} submit="Create table" action={create} resetKey={cards}>
        {kind === "practice" && <TypedCards game={game} cards={cards} onType={setCards} />}
        <div class="options">
          {game.options.map((field) => (
            <Option key={field.name} field={field} />
          ))}
          {game.fitsOneScreen && <Checkbox name="one_screen" label="Both players on this screen" />}
          <Checkbox name="coach" label="Allow the coach" on />
          <Checkbox name="listed" label="List it in the lobby" />
        </div>
      </Form>
    </Dialog>
  );
}

function Option({ field: { name, label, initial, choices } }: { field: OptionField }) {
  if (!choices) return <Checkbox name={name} label={label} on={initial === true} />;
  return (
    <div class="field">
      <label for={`option-${name}`}>{label}</label>
      <select id={`option-${name}`} name={name}>
        {choices.map(([value, text]) => (
          <option
            key={text}
            value={`${value}`}
            ref={(option) => {
              if (option && value === initial) option.defaultSelected = true;
            }}
          >
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

function presetOf(game: Game, cards: string): Preset | undefined {
  return game.presets.find(({ stacks }) => stacks.includes(cards));
}

function TypedCards({
  game,
  cards,
  onType,
}: {
  game: Game;
  cards: string;
  onType(text: string): void;
}) {
  const preset = presetOf(game, cards);
  const variant = preset?.stacks.indexOf(cards) ?? 0;
  return (
    <>
      <div class="presets">
        <Choice<Preset | undefined>
          label="Presets"
          choices={game.presets.map((each) => [each, each.name])}
          value={preset}
          onChoose={(chosen) => onType(chosen?.stacks[variant] ?? "")}
        />
        {preset && preset.stacks.length > 1 && (
          <Choice
            label="Dealt for"
            choices={[
              [0, "For one player"],
              [1, "For two players"],
            ]}
            value={variant}
            onChoose={(chosen) => onType(preset.stacks[chosen] ?? "")}
          />
        )}
        <p aria-live="polite">{preset?.tip}</p>
      </div>
      <Field
        name="stack"
        label="Cards, in the order dealt"
        placeholder="10h 5, 9♦ 7"
        help={game.dealOrder}
        lines={[cards, onType]}
      />
    </>
  );
}
