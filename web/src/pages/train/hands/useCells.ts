import type { Cell } from "../../../protocol";
import { progress } from "../../../train/browser";
import { type Loaded, useJson } from "../../../ui/useJson";

/** Fetches a drill's cells. They wait for an account's progress, which decides what is asked first. */
export function useCells(path: string, token?: string | null): Loaded<Cell[]> {
  const { data, problem } = useJson<{ cells: Cell[] }>(path, token);
  return { data: progress.isLoading.value ? undefined : data?.cells, problem };
}
