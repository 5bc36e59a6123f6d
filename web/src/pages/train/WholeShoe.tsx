import { dollars } from "../../helpers/money";
import { parseBet } from "../../helpers/typedAmount";
import type { BetRange } from "../../protocol";
import { Refusal } from "../../protocol/Refusal";
import { tables } from "../../session/browser";
import { questionsPath, remembered, rules } from "../../train/browser";
import { newShoe } from "../../train/shoe/ShoeDrill";
import { shoeDrillName } from "../../train/shoe/storedName";
import { Choice } from "../../ui/Choice";
import { Field, Form } from "../../ui/Form";
import { LoadingStatus } from "../../ui/LoadingStatus";
import { useJson } from "../../ui/useJson";
import { DrillPage } from "./DrillPage";

const COUNTS = ["0 or less", "+1", "+2", "+3", "+4 or more"];
const BOTS = [0, 1, 2, 4, 6].map((bots): [number, string] => [bots, bots ? `${bots}` : "None"]);

const ramp = remembered("ramp", [1000, 1000, 4000, 7000, 10_000]);
const bots = remembered("bots", 2);

/** Sets the whole-shoe drill up. The drill itself is at a real table, in `train/shoe`. */
export function WholeShoe() {
  const loaded = useJson<{ bets: BetRange }>(questionsPath("shoe", rules.casino.value));
  const bets = loaded.data?.bets;
  return (
    <DrillPage drill="shoe" game="casino">
      <div class="drill panel">
        <p>
          Play a real table to the cut card, with no hints. Each bet is checked against your ramp
          and each play against the indices, and now and then you are asked for the running count. A
          report then parts luck from skill.
        </p>
        {bets ? (
          <Form submit="Take a seat" action={(typed) => start(typed, bets)}>
            <fieldset class="ramp">
              <legend>Your ramp: the bet at each true count</legend>
              {COUNTS.map((label, count) => (
                <Field
                  key={label}
                  name={`bet${count}`}
                  label={label}
                  autoComplete="off"
                  defaultValue={dollars(ramp.value[count] ?? bets.least)}
                />
              ))}
            </fieldset>
            <div class="row">
              <strong aria-hidden="true">Bots</strong>
              <Choice
                label="Bots"
                choices={BOTS}
                value={bots.value}
                onChoose={(n) => (bots.value = n)}
              />
            </div>
          </Form>
        ) : (
          <LoadingStatus loaded={loaded}>Working out the indices for these rules…</LoadingStatus>
        )}
      </div>
    </DrillPage>
  );
}

async function start(typed: (name: string) => string, range: BetRange): Promise<void> {
  ramp.value = COUNTS.map((label, count) => {
    const cents = parseBet(typed(`bet${count}`), range);
    if (typeof cents === "number") return cents;
    throw new Refusal({ code: "invalid", message: `The bet at ${label}: ${cents}` });
  });
  const session = await tables.playAtNewTable({
    game: "casino",
    options: rules.casino.value,
    coach: false,
  });
  if (!session?.table) return;
  session.storage.set(shoeDrillName(session.table), newShoe(ramp.value));
  await session.whenJoined();
  for (let seated = 0; seated < bots.value; seated++) await session.asHost("add_bot");
}
