import type { JsonStorage } from "../helpers/JsonStorage";
import type { OwnCut, Proof } from "../protocol";

const CUTS_KEPT = 300;

type Kept = [table: string, commitment: string, text: string];

/**
 * The cuts of this browser that went into a shuffle, by which a past hand is known to have been cut
 * here. Each seat has a list of its own, since two windows at one table write at the same moment.
 */
export class PastCuts {
  constructor(private readonly browserStorage: JsonStorage) {}

  add({ table, commitment }: Proof, { seat, text }: OwnCut): void {
    const kept = [...this.at(seat), [table, commitment, text]];
    this.browserStorage.set(`cuts.${seat}`, kept.slice(-CUTS_KEPT));
  }

  find({ table, commitment }: Proof, seat: number): OwnCut | undefined {
    const kept = this.at(seat).findLast((each) => each[0] === table && each[1] === commitment);
    return kept && { seat, text: kept[2] };
  }

  private at(seat: number): Kept[] {
    return this.browserStorage.get<Kept[]>(`cuts.${seat}`) ?? [];
  }
}
