/** The dialogs that can be opened at a table, one at a time. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { TableProps } from "../props";
import { ChangeCardsDialog } from "./ChangeCardsDialog";
import { FillSeatDialog } from "./FillSeatDialog";
import { OtherDeviceDialog } from "./OtherDeviceDialog";
import { RemoveDialog } from "./RemoveDialog";
import { StartMatchDialog } from "./StartMatchDialog";

const DIALOGS = {
  changeCards: ChangeCardsDialog,
  fillSeat: FillSeatDialog,
  otherDevice: OtherDeviceDialog,
  remove: RemoveDialog,
  startMatch: StartMatchDialog,
};

const opened = signal<keyof typeof DIALOGS | null>(null);

export function openDialog(name: keyof typeof DIALOGS): void {
  opened.value = name;
}

function close(): void {
  opened.value = null;
}

export function TableDialog(props: TableProps) {
  useEffect(() => close, []);
  const Opened = opened.value && DIALOGS[opened.value];
  return Opened && <Opened {...props} onClose={close} />;
}
