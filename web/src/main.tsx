import { render } from "preact";
import { collectTypedDigits } from "./ui/input/useTypedDigits";
import { surviveTranslation } from "./ui/translation";
import { ignoreHeldEnter } from "./ui/useKey";
import "./styles.css";
import { askAboutSite } from "./connection/site";
import { App } from "./pages/App";
import { account, tickets } from "./session/browser";

ignoreHeldEnter();
collectTypedDigits();
const root = document.getElementById("app");
if (root) {
  render(<App />, root);
  surviveTranslation(root);
}
void askAboutSite();
void account.refresh();
tickets.closeAbandoned();
