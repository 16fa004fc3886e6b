import type { Grid } from "../../engine/core.ts";
import { record } from "../../explorer/recording.ts";
import { useAsync } from "../../ui/use-async.ts";

export function useRecording(board: Grid, order: string | null) {
  return useAsync(`${order} ${board}`, (signal) => record(board, { order }, signal));
}
