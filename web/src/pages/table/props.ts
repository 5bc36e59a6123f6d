import type { View } from "../../protocol";
import type { TableSession } from "../../session/TableSession";

/** What the parts of the table's page are given: the session, and the view being shown. */
export interface TableProps {
  session: TableSession;
  view: View;
}

export interface DialogProps extends TableProps {
  onClose(): void;
}
