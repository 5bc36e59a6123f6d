import { siteProblem } from "../connection/site";
import { Confirm } from "../ui/Confirm";
import { Notice } from "../ui/Notice";
import { currentPath, tableCodeIn } from "../ui/router";
import { Leaderboard } from "./account/Leaderboard";
import { Profile } from "./account/Profile";
import { MessagePage } from "./frame/Page";
import { SignInDialog } from "./frame/SignInDialog";
import { Lobby } from "./lobby/Lobby";
import { TablePage } from "./table/TablePage";

export function App() {
  return (
    <>
      <CurrentPage />
      <SignInDialog />
      <Confirm />
      <Notice />
    </>
  );
}

function CurrentPage() {
  if (siteProblem.value) {
    return <MessagePage title="This server is not set up yet">{siteProblem.value}</MessagePage>;
  }
  const table = tableCodeIn(currentPath.value);
  if (table) return <TablePage key={table} table={table} />;
  if (currentPath.value === "/") return <Lobby />;
  if (currentPath.value === "/profile") return <Profile />;
  if (currentPath.value === "/leaderboard") return <Leaderboard />;
  return <MessagePage title="Nothing here">There is no page at this address.</MessagePage>;
}
