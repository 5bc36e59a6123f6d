import { signedDollars } from "../../helpers/money";
import type { Score } from "../../protocol";
import { Name } from "../../ui/Name";

export interface RecordRow extends Score {
  name: string;
  /** The cents won or lost, or null in a game with no chips. */
  net: number | null;
  isOwn?: boolean;
}

interface Props {
  heading: string;
  rows: RecordRow[];
  ranked?: boolean;
}

export function RecordTable({ heading, rows, ranked }: Props) {
  const hasChips = rows.some(({ net }) => net !== null);
  const columns = [heading, "Won", "Lost", "Pushed", ...(hasChips ? ["Net chips"] : [])];
  return (
    <table class="records">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, won, lost, pushed, net, isOwn }, index) => (
          <tr key={name} aria-current={isOwn}>
            <th scope="row">
              {ranked && <span class="rank">{index + 1}</span>} <Name>{name}</Name>
            </th>
            <td>{won.toLocaleString()}</td>
            <td>{lost.toLocaleString()}</td>
            <td>{pushed.toLocaleString()}</td>
            {hasChips && <td>{net === null ? "–" : signedDollars(net)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
