import type { Drill } from "../../train/progress/Score";

/** Each drill's name. Its address is /train/ and then its key. */
export const TITLES: Record<Drill, string> = {
  strategy: "Strategy",
  classic: "Classic strategy",
  "running-count": "Running count",
  "count-down": "Count down a deck",
  "true-count": "True count",
  indices: "Indices",
  shoe: "A whole shoe",
  mistakes: "My mistakes",
};
