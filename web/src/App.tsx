import { Leaderboard } from "./account/Leaderboard";
import { Profile } from "./account/Profile";
import { SignInDialog } from "./account/SignInDialog";
import { Lobby } from "./lobby/Lobby";
import { path, tableIn } from "./router";
import { TablePage } from "./table/TablePage";
import { Notice } from "./ui/Notice";
import { Message } from "./ui/Page";

export function App() {
  return (
    <>
      <CurrentPage />
      <SignInDialog />
      <Notice />
    </>
  );
}

function CurrentPage() {
  const table = tableIn(path.value);
  if (table) return <TablePage key={table} table={table} />;
  if (path.value === "/") return <Lobby />;
  if (path.value === "/profile") return <Profile />;
  if (path.value === "/leaderboard") return <Leaderboard />;
  return <Message title="Nothing here">There is no page at this address.</Message>;
}
