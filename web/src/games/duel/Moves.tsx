import { useRef, useState } from "preact/hooks";
import { dollars, readBet, readDollars } from "../../money";
import { KeyButton, Move } from "../../table/Move";
import type { MovesProps } from "../game";

export function Moves({ sitting, view }: MovesProps) {
  if (sitting.handOver.stage(view) === "looking") {
    return (
      <div class="moves">
        <KeyButton
          class="move"
          hotkey="Enter"
          resting={sitting.isResting.value}
          onPress={() => sitting.handOver.reach(view, "covered")}
        >
          Hide and pass on
        </KeyButton>
      </div>
    );
  }
  if (view.phase !== "playing") return <BetweenRounds sitting={sitting} view={view} />;
  const hasBust = view.seats[view.you?.seat ?? 0]?.hands[0]?.status === "bust";
  return (
    <div class="moves">
      <Move sitting={sitting} action="deal">
        New Round
      </Move>
      {!hasBust && (
        <>
          <Move sitting={sitting} action="hit">
            Hit
          </Move>
          <Move sitting={sitting} action="stand">
            Stay
          </Move>
        </>
      )}
    </div>
  );
}

function BetweenRounds({ sitting, view }: MovesProps) {
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const offered = view.seats[view.you?.seat ?? 0]?.offer ?? 0;
  const ranges = sitting.links.value.map((link) => link.view.value?.you?.bet_range);
  const range = ranges.every((each) => !!each) && ranges.toSorted((a, b) => a.most - b.most)[0];

  async function offer(): Promise<boolean> {
    if (!range || !field.current) return false;
    const amount = readBet(field.current.value, range);
    setProblem(typeof amount === "string" ? amount : "");
    return typeof amount === "number" && sitting.act("bet", amount);
  }

  /** Someone who types a stake and presses New Round means to play for it. */
  async function newRound() {
    const isUnsent = field.current && readDollars(field.current.value) !== offered;
    if (!isUnsent || (await offer())) await sitting.act("deal");
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void offer();
  }

  return (
    <div class="moves">
      {range && (
        <form class="offer" onSubmit={submit}>
          <input
            ref={field}
            aria-label={view.one_screen ? "Stake" : "Your offer"}
            aria-invalid={!!problem}
            aria-describedby="offer-problem"
            inputMode="decimal"
            autoComplete="off"
            defaultValue={dollars(offered)}
            onInput={() => setProblem("")}
          />
          <button type="submit" aria-disabled={sitting.isResting.value || !sitting.offers("bet")}>
            {view.one_screen ? "Set stake" : "Offer"}
          </button>
          <p id="offer-problem" class="problem problem-above" role="alert">
            {problem}
          </p>
        </form>
      )}
      {sitting.offers("rebuy") && (
        <Move sitting={sitting} action="rebuy">
          Rebuy
        </Move>
      )}
      <Move sitting={sitting} action="deal" onPress={newRound}>
        New Round
      </Move>
    </div>
  );
}
