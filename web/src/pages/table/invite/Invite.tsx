import type { Invitation } from "../../../protocol";
import { useJson } from "../../../ui/useJson";
import { CopyLink, ThisMachineOnly } from "./CopyLink";

/** A table's code, link and QR code. */
export function Invite({ table }: { table: string }) {
  const { data } = useJson<Invitation>(`/api/tables/${table}/invite`);
  return (
    <div class="invite">
      <img src={`/api/tables/${table}/qr.svg`} alt="QR code of the invite link" />
      <div>
        <p>
          Code{" "}
          <strong class="code" translate={false}>
            {table}
          </strong>
        </p>
        <CopyLink label="Invite link" url={data?.url ?? `${location.origin}/t/${table}`} />
      </div>
      {data?.this_machine_only && <ThisMachineOnly />}
    </div>
  );
}
