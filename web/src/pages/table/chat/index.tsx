/** Where chat goes: a panel beside the table if there is room, and otherwise a drawer over the felt. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { TableProps } from "../props";
import { ChatBox, hasChat } from "./ChatBox";

/** The sizes at which table.css and landscape.css put the side panels below the table. */
const narrow = matchMedia("(width < 940px), (height < 480px)");
const isNarrow = signal(narrow.matches);
narrow.addEventListener("change", () => {
  isNarrow.value = narrow.matches;
});

const isDrawerOpen = signal(false);

function closeDrawer(): void {
  isDrawerOpen.value = false;
}

/** Whether there is anyone to talk to, or anything to read. */
function isOfUse({ session, view }: TableProps): boolean {
  const people = view.seats.filter((seat) => seat && !seat.bot).length;
  return !view.one_screen && (people > 1 || session.chat.messages.value.length > 0);
}

function titleOf(props: TableProps): string {
  return hasChat(props) ? "Chat" : "Reactions";
}

export function ChatPanel(props: TableProps) {
  if (isNarrow.value || !isOfUse(props)) return null;
  return (
    <section class="panel chat" aria-labelledby="chat-title">
      <h2 id="chat-title">{titleOf(props)}</h2>
      <ChatBox {...props} />
    </section>
  );
}

export function ChatButton(props: TableProps) {
  if (!isNarrow.value || !isOfUse(props)) return null;
  const unread = props.session.chat.unread.value;
  return (
    <button
      type="button"
      class="quiet chat-button"
      aria-label={unread ? `${titleOf(props)}, ${unread} unread` : titleOf(props)}
      aria-expanded={isDrawerOpen.value}
      onClick={() => (isDrawerOpen.value = !isDrawerOpen.value)}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d="M4 3h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H9l-4 4v-4H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2Z" />
      </svg>
      {unread > 0 && <span class="unread">{unread}</span>}
    </button>
  );
}

/** It lies inside the felt, so it can never cover the buttons. */
export function ChatDrawer(props: TableProps) {
  useEffect(() => closeDrawer, []);
  if (!isNarrow.value || !isDrawerOpen.value || !isOfUse(props)) return null;
  return (
    <section class="chat chat-drawer" aria-labelledby="chat-title">
      <div class="row spread">
        <h2 id="chat-title">{titleOf(props)}</h2>
        <button type="button" class="quiet" onClick={closeDrawer}>
          Hide
        </button>
      </div>
      <ChatBox {...props} onReact={closeDrawer} />
    </section>
  );
}
