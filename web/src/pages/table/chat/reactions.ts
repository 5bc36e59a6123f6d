import type { ChatMessage } from "../../../protocol";

export type Reaction = NonNullable<ChatMessage["reaction"]>;

export const REACTIONS: Record<Reaction, [picture: string, words: string]> = {
  nice: ["👏", "Nice!"],
  wow: ["😮", "Wow!"],
  ouch: ["😖", "Ouch!"],
  laugh: ["😂", "Ha ha!"],
  luck: ["🍀", "Good luck!"],
  thanks: ["🙏", "Thanks!"],
};

export function reactionText(message?: ChatMessage): string | undefined {
  return message?.reaction ? REACTIONS[message.reaction].join(" ") : undefined;
}
