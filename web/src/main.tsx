import { render } from "preact";
import { App } from "./App";
import { refreshAccount } from "./account/session";
import "./styles/base.css";
import "./styles/forms.css";
import "./styles/lobby.css";
import "./styles/cards.css";
import "./styles/felt.css";
import "./styles/table.css";
import "./styles/casino.css";
import "./styles/casino-narrow.css";
import "./styles/betting.css";
import "./styles/coach.css";
import "./styles/account.css";

const root = document.getElementById("app");
if (root) render(<App />, root);
void refreshAccount();
