/** Names where the browser keeps the drill at a table. The table's page loads no more than this. */
export function shoeDrillName(table: string): string {
  return `shoe-drill.${table}`;
}
