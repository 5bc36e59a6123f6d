import { Choice } from "../ui/Choice";
import { LEVEL_NAMES, type Level } from "./levels";

const MEANINGS: Record<Level, string> = {
  basic: "Plays are judged by the strategy chart, which is the place to start.",
  count: "Plays are judged by the chart and the Hi-Lo count in Casino, and elsewhere by the chart.",
  exact: "Plays are judged by every card seen since the shuffle, which no person keeps up with.",
};

interface Props {
  level: Level;
  onChoose(level: Level): void;
  isExplained?: boolean;
}

/** The one control for what hints, "Coach me" and replays judge by. */
export function LevelChoice({ level, onChoose, isExplained }: Props) {
  const choices = Object.entries(LEVEL_NAMES) as Array<[Level, string]>;
  return (
    <>
      <Choice label="The coach's level" choices={choices} value={level} onChoose={onChoose} />
      {isExplained && <p class="muted">{MEANINGS[level]}</p>}
    </>
  );
}
