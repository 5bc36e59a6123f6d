import { io, type Socket } from "socket.io-client";
import { type CreateRequest, Refusal } from "../protocol";

const ACK_WITHIN_MS = 12_000;

export function connect(): Socket {
  return io({
    forceNew: true,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
    timeout: 5000,
  });
}

/** Sends one event. Nothing is queued while offline: a move sent late may no longer be meant. */
export async function ask<T>(socket: Socket, event: string, data: object = {}): Promise<T> {
  if (!socket.connected) throw Refusal.offline();
  const { engine } = socket.io;
  const answer = await socket
    .timeout(ACK_WITHIN_MS)
    .emitWithAck(event, data)
    .catch(() => {
      engine.close();
      throw Refusal.offline();
    });
  if (!answer.ok) throw new Refusal(answer.error);
  return answer;
}

/** Why a connection failed: the server's own words if it turned us away. */
export function connectionRefusal(error: Error & { context?: XMLHttpRequest }): Refusal {
  try {
    return new Refusal(JSON.parse(error.context?.responseText ?? "").error);
  } catch {
    return Refusal.offline();
  }
}

export async function createTable(wanted: CreateRequest): Promise<string> {
  const socket = connect();
  try {
    await new Promise<void>((resolve, reject) => {
      socket.on("connect", resolve).on("connect_error", (e) => reject(connectionRefusal(e)));
    });
    return (await ask<{ table: string }>(socket, "create", wanted)).table;
  } finally {
    socket.disconnect();
  }
}
