import { useEffect, useState } from "preact/hooks";
import { gameOf } from "../../games";
import { isolated } from "../../helpers/names";
import type { TableSummary } from "../../protocol";
import { changedOptions } from "../../protocol/printed";
import { LoadingStatus } from "../../ui/LoadingStatus";
import { PageLink } from "../../ui/PageLink";
import { useJson } from "../../ui/useJson";

const REFRESH_MS = 3000;

export function OpenTables() {
  const [revision, setRevision] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setRevision(Date.now()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const loaded = useJson<{ tables: TableSummary[] }>("/api/tables", null, revision);
  const tables = loaded.data?.tables;
  return (
    <section class="panel open-tables" aria-labelledby="open-title">
      <h2 id="open-title">Open tables</h2>
      {!tables && <LoadingStatus loaded={loaded} />}
      {tables?.length === 0 && <p class="muted">None yet. Start one, and others can join you.</p>}
      <ul>
        {tables?.map((table) => (
          <Row key={table.table} table={table} />
        ))}
      </ul>
    </section>
  );
}

function Row({ table }: { table: TableSummary }) {
  const game = gameOf(table);
  const isUsual = !changedOptions(table).length;
  return (
    <li>
      <strong>{game.title}</strong>
      <span class="open-players">
        <span translate={false}>{table.players.map(isolated).join(", ")}</span>{" "}
        {table.practice && <span class="tag">Practice</span>}{" "}
        {!isUsual && <span class="tag">House rules</span>}
      </span>
      <span class="muted">
        {table.players.length} of {table.seats}
      </span>
      <PageLink to={`/t/${table.table}`} class="button">
        {table.open ? "Sit down" : "Watch"}
        <span class="visually-hidden"> at table {table.table}</span>
      </PageLink>
    </li>
  );
}
