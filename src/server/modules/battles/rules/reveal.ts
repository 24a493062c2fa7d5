import type { BattleRow } from "../tables.ts";

/** Voting has closed, and the result waits for an organiser. */
export const isRevealing = ({ status, revealed, roundEndsAt }: BattleRow, time: Date) =>
  status === "live" && revealed !== null && roundEndsAt !== null && roundEndsAt <= time;
