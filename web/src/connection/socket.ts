/** Requests and answers over a Socket.IO socket. */
import type { Socket } from "socket.io-client";
import type { CreateRequest } from "../protocol";
import type { ErrorBody } from "../protocol/Refusal";
import { Refusal } from "../protocol/Refusal";

const ACK_TIMEOUT_MS = 12_000;

/**
 * Sends one event and resolves with its acknowledgement. Nothing is queued while offline,
 * because a move sent late may no longer be meant.
 *
 * `onAnswer` is called the moment that a good answer arrives. A view in an answer must be read
 * there: the promise settles a little later, after any view that was pushed right behind it.
 */
export function ask<T>(
  socket: Socket,
  event: string,
  data: object = {},
  onAnswer?: (answer: T) => void,
  timeoutMs = ACK_TIMEOUT_MS,
): Promise<T> {
  if (!socket.connected) return Promise.reject(Refusal.offline());
  const { engine } = socket.io;
  return new Promise((resolve, reject) => {
    socket.timeout(timeoutMs).emit(event, data, (error: Error | null, answer: Answer<T>) => {
      if (error) {
        engine.close(); // The connection may be dead without knowing it, so force a new one.
        reject(Refusal.offline());
      } else if (answer.ok) {
        resolve(answer);
        onAnswer?.(answer);
      } else {
        reject(new Refusal(answer.error));
      }
    });
  });
}

type Answer<T> = (T & { ok: true }) | { ok: false; error: ErrorBody };

/** Explains a failed connection, in the server's own words if the server refused it. */
export function connectionRefusal(error: Error & { context?: XMLHttpRequest }): Refusal {
  try {
    return new Refusal(JSON.parse(error.context?.responseText ?? "").error);
  } catch {
    return Refusal.offline();
  }
}

/** Creates a table over a newly opened socket, which it then closes. Returns the table's code. */
export async function createTable(socket: Socket, wanted: CreateRequest): Promise<string> {
  try {
    await new Promise<void>((resolve, reject) => {
      socket.on("connect", resolve).on("connect_error", (e) => reject(connectionRefusal(e)));
    });
    return (await ask<{ table: string }>(socket, "create", wanted)).table;
  } finally {
    socket.disconnect();
  }
}
