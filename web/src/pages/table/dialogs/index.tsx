/** The dialogs that can be opened at a table, one at a time. */
import { useEffect } from "preact/hooks";
import { lazy } from "../../../ui/lazy";
import type { TableProps } from "../props";
import { closeDialog, opened } from "./opened";

const DIALOGS = {
  changeCards: lazy(async () => (await import("./ChangeCardsDialog")).ChangeCardsDialog),
  fillSeat: lazy(async () => (await import("./FillSeatDialog")).FillSeatDialog),
  otherDevice: lazy(async () => (await import("./OtherDeviceDialog")).OtherDeviceDialog),
  remove: lazy(async () => (await import("./RemoveDialog")).RemoveDialog),
  settings: lazy(async () => (await import("./TableSettingsDialog")).TableSettingsDialog),
  startMatch: lazy(async () => (await import("./StartMatchDialog")).StartMatchDialog),
};

export function TableDialog(props: TableProps) {
  useEffect(() => closeDialog, []);
  const Opened = opened.value && DIALOGS[opened.value];
  return Opened && <Opened {...props} onClose={closeDialog} />;
}
