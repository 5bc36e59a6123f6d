import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import type { Standing } from "../../protocol";
import { account } from "../../session/browser";
import { Choice } from "../../ui/Choice";
import { LoadingStatus } from "../../ui/LoadingStatus";
import { useJson } from "../../ui/useJson";
import { Page } from "../frame/Page";
import { RecordTable } from "./RecordTable";
import "./account.css";

export function Leaderboard() {
  const [game, setGame] = useState(GAMES[0]);
  const [ranking, setRanking] = useState("won");
  const by = game.hasChips ? ranking : "won";
  const loaded = useJson<{ leaders: Standing[] }>(`/api/leaderboard/${game.name}?by=${by}`);
  const rows = loaded.data?.leaders.map((leader) => ({
    ...leader,
    name: leader.username,
    net: game.hasChips ? leader.net : null,
    isOwn: leader.username === account.profile.value?.username,
  }));
  return (
    <Page title="Leaderboard">
      <h1>Leaderboard</h1>
      <section class="panel" aria-label={`${game.title} leaders`}>
        <div class="row spread">
          <Choice
            label="Game"
            choices={GAMES.map((each) => [each, each.title])}
            value={game}
            onChoose={setGame}
          />
          {game.hasChips && (
            <Choice
              label="Rank by"
              choices={[
                ["won", "Hands won"],
                ["net", "Net chips"],
              ]}
              value={by}
              onChoose={setRanking}
            />
          )}
        </div>
        {!rows && <LoadingStatus loaded={loaded} />}
        {rows?.length === 0 && (
          <p class="muted">No account has finished a {game.title} hand yet.</p>
        )}
        {!!rows?.length && <RecordTable heading="Player" rows={rows} ranked />}
      </section>
    </Page>
  );
}
