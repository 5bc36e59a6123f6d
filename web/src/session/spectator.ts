import type { Identity } from "../connection/identity";

/** Someone who only watches, even when a seat is free. */
export const SPECTATOR: Identity = {
  joinFields: async () => ({ watch: true }),
  onTokenRefused() {},
};
