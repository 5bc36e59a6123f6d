import { useState } from "preact/hooks";
import { dollars, parseBet, parseDollars } from "../../helpers/money";
import type { Action, BetRange } from "../../protocol";
import { KeyButton } from "../../ui/KeyButton";
import type { MovesProps } from "../game";
import { MoveButton } from "../MoveButton";

export const PLAYS = {
  hit: "Hit",
  stand: "Stand",
  double: "Double",
  split: "Split",
  surrender: "Surrender",
};
const CHIPS = [1, 5, 25, 100];

export function Moves({ session, view }: MovesProps) {
  const range = view.you?.bet_range;
  if (range && !session.isCatchingUp.value) return <Betting session={session} range={range} />;
  let moves = Object.entries(PLAYS).filter(([play]) => play !== "surrender" || view.options[play]);
  if (session.canAct("rebuy")) moves = Object.entries({ rebuy: "Rebuy" });
  if (view.phase === "insurance") moves = Object.entries({ insure: "Insure", decline: "Decline" });
  return (
    <div class="moves">
      {moves.map(([action, label]) => (
        <MoveButton key={action} session={session} action={action as Action}>
          {label}
        </MoveButton>
      ))}
    </div>
  );
}

function Betting({ session, range }: Pick<MovesProps, "session"> & { range: BetRange }) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const last = session.storage.get<number>("last-bet");
  const coolingDown = session.isCoolingDown.value || !session.canAct("bet");

  function type(typed: string) {
    setText(typed);
    setProblem("");
  }

  async function bet(typed: string) {
    const amount = parseBet(typed, range);
    if (typeof amount === "string") setProblem(amount);
    else if (await session.act("bet", amount)) session.storage.set("last-bet", amount);
  }

  function submit(event?: SubmitEvent) {
    event?.preventDefault();
    void bet(text || (last ? dollars(last) : ""));
  }

  const add = (chip: number) => Math.min((parseDollars(text) ?? 0) + chip * 100, range.most);
  return (
    <form class="moves betting" onSubmit={submit}>
      <div class="chip-rack">
        {CHIPS.map((chip, index) => (
          <KeyButton
            key={chip}
            class={`chip chip-${chip}`}
            hotkey={`${index + 1}`}
            label={`Add $${chip}`}
            onPress={() => type(dollars(add(chip)))}
          >
            ${chip}
          </KeyButton>
        ))}
        <input
          aria-label="Your bet"
          aria-invalid={!!problem}
          aria-describedby="bet-problem"
          inputMode="decimal"
          autoComplete="off"
          placeholder={last ? dollars(last) : `${dollars(range.least)}–${range.most / 100}`}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </div>
      <KeyButton class="move move-minor" hotkey="X" disabled={!text} onPress={() => type("")}>
        Clear
      </KeyButton>
      <KeyButton
        class="move move-minor"
        hotkey="A"
        disabled={!last || last > range.most}
        coolingDown={coolingDown}
        onPress={() => bet(dollars(last ?? 0))}
      >
        Same bet
      </KeyButton>
      <KeyButton class="move" hotkey="Enter" coolingDown={coolingDown} onPress={submit}>
        Bet
      </KeyButton>
      <p id="bet-problem" class="problem problem-above" role="alert">
        {problem}
      </p>
    </form>
  );
}
