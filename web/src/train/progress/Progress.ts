import { computed, effect, signal, untracked } from "@preact/signals";
import type { Account } from "../../connection/Account";
import { fetchJson, request } from "../../connection/http";
import type { JsonStorage } from "../../helpers/JsonStorage";
import type { Training } from "../../protocol";
import { RETRY_MS, Refusal } from "../../protocol/Refusal";
import { firstRecords, isEmpty, merged, NO_TRAINING, without } from "./records";

const RECORDS_A_REQUEST = 40;

/** An account's records that the server has yet to acknowledge. They outlast a reload. */
interface Outbox {
  token: string;
  unsent: Training;
}

/** The progress of whoever is at this window: a guest's in the browser, an account's on the server. */
export class Progress {
  readonly ofGuest = signal(NO_TRAINING);
  readonly training = computed(
    () => (this.account.token.value ? this.ofAccount : this.ofGuest).value,
  );
  readonly cells = computed(() => new Map(this.training.value.cells.map((c) => [c.key, c])));
  /** Whether the first fetch of an account's progress is still on its way. */
  readonly isLoading = signal(false);
  /** Why an account's progress is not in step with the server, if it is not. */
  readonly problem = signal("");
  private readonly ofAccount = signal(NO_TRAINING);
  private outbox?: Outbox;
  private isSending = false;
  private retryTimer = 0;

  constructor(
    private readonly account: Pick<Account, "token" | "refresh">,
    private readonly browserStorage: JsonStorage,
    private readonly windowStorage: JsonStorage,
  ) {
    this.outbox = windowStorage.get("training-outbox");
    effect(() => {
      const token = account.token.value;
      untracked(() => this.switchTo(token));
    });
  }

  add(records: Training): void {
    const token = this.account.token.value;
    if (!token) {
      this.addToGuest(records);
      return;
    }
    this.ofAccount.value = merged(this.ofAccount.value, records);
    this.setOutbox({ token, unsent: merged(this.outbox?.unsent ?? NO_TRAINING, records) });
    void this.send();
  }

  /** Takes in what other windows and devices have added. */
  async refresh(): Promise<void> {
    this.ofGuest.value = this.storedGuest() ?? this.ofGuest.value;
    const token = this.account.token.value;
    if (!token) return;
    try {
      const stored = await fetchJson<Training>("/api/me/training", { token });
      if (token !== this.account.token.value) return;
      this.ofAccount.value = merged(stored, this.ofAccount.value);
      this.problem.value = "";
      void this.send();
    } catch (error) {
      if (token === this.account.token.value) this.fail(error);
    }
    if (token === this.account.token.value) this.isLoading.value = false;
  }

  /** Moves this browser's guest progress to the account. If it fails, it can be asked for again. */
  async takeInGuest(): Promise<void> {
    const [token, guest] = [this.account.token.value, this.storedGuest() ?? this.ofGuest.value];
    for (let left = guest; !isEmpty(left); ) left = without(left, await this.post(left, token));
    this.setGuest(without(this.storedGuest() ?? guest, guest));
    await this.refresh();
  }

  private switchTo(token: string | null): void {
    // What an ended sign-in could not send is kept as the guest's, to be taken in later.
    if (this.outbox && this.outbox.token !== token) {
      this.addToGuest(this.outbox.unsent);
      this.setOutbox(undefined);
    }
    this.ofAccount.value = this.outbox?.unsent ?? NO_TRAINING;
    this.isLoading.value = !!token;
    this.problem.value = "";
    void this.refresh();
  }

  /** Empties the outbox, one request at a time. */
  private async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    try {
      while (this.outbox && !isEmpty(this.outbox.unsent)) {
        const sent = await this.post(this.outbox.unsent, this.outbox.token);
        this.setOutbox(
          this.outbox && { ...this.outbox, unsent: without(this.outbox.unsent, sent) },
        );
      }
    } catch (error) {
      this.fail(error);
    }
    this.isSending = false;
  }

  /** Sends as many of the records as one request holds, and returns those. */
  private async post(records: Training, token: string | null): Promise<Training> {
    const body = firstRecords(records, RECORDS_A_REQUEST);
    await request("/api/me/training", { token, body });
    return body;
  }

  private fail(error: unknown): void {
    const refusal = Refusal.from(error);
    this.problem.value = refusal.message;
    clearTimeout(this.retryTimer);
    if (refusal.code === "unauthorized") void this.account.refresh();
    else if (refusal.isTemporary) this.retryTimer = setTimeout(() => this.refresh(), RETRY_MS);
  }

  private setOutbox(outbox: Outbox | undefined): void {
    this.outbox = outbox;
    this.windowStorage.set("training-outbox", outbox ?? null);
  }

  private storedGuest(): Training | undefined {
    return this.browserStorage.get("training");
  }

  private addToGuest(records: Training): void {
    this.setGuest(merged(this.storedGuest() ?? this.ofGuest.value, records));
  }

  private setGuest(training: Training): void {
    this.ofGuest.value = training;
    this.browserStorage.set("training", training);
  }
}
