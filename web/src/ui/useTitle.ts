import { useLayoutEffect } from "preact/hooks";
import usualIcon from "../pictures/icon.svg";
import yourTurnIcon from "../pictures/icon-your-turn.svg";

/** Sets the title and icon of the browser's tab, which are all that shows of one in the background. */
export function useTitle(title: string, isYourTurn = false): void {
  useLayoutEffect(() => {
    document.title = [isYourTurn && "● Your turn", title, "Upcard"].filter(Boolean).join(" · ");
    const icon = document.querySelector("link[rel=icon]");
    icon?.setAttribute("href", isYourTurn ? yourTurnIcon : usualIcon);
  }, [title, isYourTurn]);
}
