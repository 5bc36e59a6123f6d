import { gameOf } from "../../../games";
import { asciiDigits } from "../../../helpers/digits";
import { Refusal } from "../../../protocol/Refusal";
import { Dialog } from "../../../ui/Dialog";
import { Field, Form } from "../../../ui/Form";
import type { DialogProps } from "../props";

const USUAL_ROUNDS = 10;

export function StartMatchDialog({ session, view, onClose }: DialogProps) {
  const { hasChips } = gameOf(view);

  async function start(typed: (name: string) => string) {
    const plain = asciiDigits(
      typed("rounds")
        .normalize("NFKC")
        .replace(/\p{Cf}/gu, "")
        .trim(),
    );
    const rounds = Number(/^(\d+)\.?\s*(rounds?)?$/i.exec(plain)?.[1]);
    if (Number.isNaN(rounds)) {
      const message = `“${typed("rounds")}” is not a whole number of rounds.`;
      throw new Refusal({ code: "invalid", field: "rounds", message });
    }
    await session.asHost("start", { rounds });
    onClose();
  }

  return (
    <Dialog title="Start a match" onClose={onClose}>
      <p>
        {hasChips
          ? "Everyone seated starts again with the same chips, and the most chips wins. Nobody can rebuy."
          : "Everyone seated starts again from 0, and scores hands won less hands lost."}{" "}
        Newcomers watch until it is over.
      </p>
      <Form submit="Start the match" action={start}>
        <Field
          name="rounds"
          label="Rounds"
          defaultValue={`${view.match?.rounds ?? USUAL_ROUNDS}`}
          autoComplete="off"
        />
      </Form>
    </Dialog>
  );
}
