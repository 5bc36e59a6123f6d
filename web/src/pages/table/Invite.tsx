import { useRef, useState } from "preact/hooks";
import { isInviteOpen } from "../../felt/invitation";
import { Dialog } from "../../ui/Dialog";
import { useJson } from "../../ui/useJson";

export function InviteDialog({ table }: { table: string }) {
  if (!isInviteOpen.value) return null;
  return (
    <Dialog title="Invite someone" onClose={() => (isInviteOpen.value = false)}>
      <Invite table={table} />
    </Dialog>
  );
}

/** A table's code, link and QR code. */
export function Invite({ table }: { table: string }) {
  const { data } = useJson<{ url: string; this_machine_only: boolean }>(
    `/api/tables/${table}/invite`,
  );
  const link = useRef<HTMLInputElement>(null);
  const [copyStatus, setCopyStatus] = useState("");

  async function copy() {
    const field = link.current;
    if (!field) return;
    field.select();
    // Plain HTTP has no clipboard API, so the old command is the one that works on a LAN.
    const copied = await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    setCopyStatus(copied ? "Copied" : "Selected: copy it by hand");
    setTimeout(() => setCopyStatus(""), 3000);
  }

  return (
    <div class="invite">
      <img src={`/api/tables/${table}/qr.svg`} alt="QR code of the invite link" />
      <div>
        <p>
          Code <strong class="code">{table}</strong>
        </p>
        <input
          ref={link}
          readOnly
          aria-label="Invite link"
          value={data?.url ?? `${location.origin}/t/${table}`}
        />
        <p class="row">
          <button type="button" onClick={copy}>
            Copy link
          </button>
          <span aria-live="polite">{copyStatus}</span>
        </p>
      </div>
      {data?.this_machine_only && (
        <p class="muted invite-note">
          For other windows here. To let phones in, serve with <code>--host 0.0.0.0</code>.
        </p>
      )}
    </div>
  );
}
