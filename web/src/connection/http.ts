import { useEffect, useState } from "preact/hooks";
import { RETRY_MS, Refusal } from "../protocol";

export interface Call {
  token?: string | null;
  /** Makes the call a POST. */
  body?: object;
}

export async function request(path: string, { token, body }: Call = {}): Promise<Response> {
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { "content-type": "application/json" }),
      },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Refusal((await response.json()).error);
    return response;
  } catch (error) {
    throw Refusal.from(error);
  }
}

export async function fetchJson<T>(path: string, call?: Call): Promise<T> {
  return (await request(path, call)).json();
}

export interface Loaded<T> {
  data?: T;
  problem?: string;
}

/** What is at `path`. A new `revision` fetches it again, showing the old data meanwhile. */
export function useJson<T>(path: string, token?: string | null, revision?: unknown): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T> & { path?: string }>({});
  useEffect(() => {
    let isWanted = true;
    let retry = 0;
    async function load() {
      try {
        const data = await fetchJson<T>(path, { token });
        if (isWanted) setLoaded({ path, data });
      } catch (error) {
        if (!isWanted) return;
        const refusal = Refusal.from(error);
        setLoaded({ path, problem: refusal.message });
        if (refusal.mayPass) retry = window.setTimeout(load, RETRY_MS);
      }
    }
    void load();
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [path, token, revision]);
  return loaded.path === path ? loaded : {};
}
