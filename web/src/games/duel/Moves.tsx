import { useRef, useState } from "preact/hooks";
import { dollars, parseBet, parseDollars } from "../../helpers/money";
import { KeyButton } from "../../ui/KeyButton";
import type { MovesProps } from "../game";
import { MoveButton } from "../MoveButton";

export function Moves({ session, view }: MovesProps) {
  if (session.sharedScreen.stage(view) === "looking") {
    return (
      <div class="moves">
        <KeyButton
          class="move"
          hotkey="Enter"
          coolingDown={session.isCoolingDown.value}
          onPress={() => session.sharedScreen.setStage(view, "covered")}
        >
          Hide and pass on
        </KeyButton>
      </div>
    );
  }
  if (view.phase !== "playing") return <BetweenRounds session={session} view={view} />;
  const hasBust = view.seats[view.you?.seat ?? 0]?.hands[0]?.status === "bust";
  return (
    <div class="moves">
      <MoveButton session={session} action="deal">
        New Round
      </MoveButton>
      {!hasBust && (
        <>
          <MoveButton session={session} action="hit">
            Hit
          </MoveButton>
          <MoveButton session={session} action="stand">
            Stay
          </MoveButton>
        </>
      )}
    </div>
  );
}

function BetweenRounds({ session, view }: MovesProps) {
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const offered = view.seats[view.you?.seat ?? 0]?.offer ?? 0;
  const ranges = session.seatViews.map((each) => each?.you?.bet_range);
  const range = ranges.every((each) => !!each) && ranges.toSorted((a, b) => a.most - b.most)[0];

  async function offer(): Promise<boolean> {
    if (!range || !field.current) return false;
    const amount = parseBet(field.current.value, range);
    setProblem(typeof amount === "string" ? amount : "");
    return typeof amount === "number" && session.act("bet", amount);
  }

  /** Deals, after offering any stake that is typed but unsent: the player means to play for it. */
  async function newRound() {
    const isUnsent = field.current && parseDollars(field.current.value) !== offered;
    if (!isUnsent || (await offer())) await session.act("deal");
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
          <button
            type="submit"
            aria-disabled={session.isCoolingDown.value || !session.canAct("bet")}
          >
            {view.one_screen ? "Set stake" : "Offer"}
          </button>
          <p id="offer-problem" class="problem problem-above" role="alert">
            {problem}
          </p>
        </form>
      )}
      {session.canAct("rebuy") && (
        <MoveButton session={session} action="rebuy">
          Rebuy
        </MoveButton>
      )}
      <MoveButton session={session} action="deal" onPress={newRound}>
        New Round
      </MoveButton>
    </div>
  );
}
