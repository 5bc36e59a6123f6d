import { render } from "preact";
import { ignoreHeldEnter } from "./ui/useKey";
import "./styles.css";
import { App } from "./pages/App";
import { account, tickets } from "./session/browser";

ignoreHeldEnter();
const root = document.getElementById("app");
if (root) render(<App />, root);
void account.refresh();
tickets.closeAbandoned();
