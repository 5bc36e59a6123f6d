import { forgetToken, me, token, whenAccountKnown } from "../account/session";
import { thisWindow } from "../identity/storage";
import { isPlayingElsewhere } from "../identity/tickets";
import type { Introduction } from "./Link";

/** This window's account if it has one, and the name it last chose as a guest. */
export const asMyself: Introduction = {
  async fields(target) {
    await whenAccountKnown();
    const username = me.value?.username;
    const table = "table" in target ? target.table : undefined;
    return {
      name: thisWindow.get<string>("name"),
      token: token.value,
      second_window: !!username && isPlayingElsewhere(username, table),
    };
  },
  tokenRefused: forgetToken,
};

export const asNobody: Introduction = { fields: async () => ({}), tokenRefused() {} };
