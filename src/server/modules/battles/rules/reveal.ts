import type { BattleRow } from "../tables.ts";

/** Voting has closed, and the result waits for an organiser. */
export const isRevealing = ({ status, revealed, roundEndsAt }: BattleRow, time: Date) =>
  status === "live" && revealed !== null && roundEndsAt !== null && roundEndsAt <= time;

/** A battle stays `live` after its last window, while its votes are searched for rings or its result is revealed. */
export const isVotingOpen = (battle: BattleRow, time: Date) =>
  battle.status === "live" && battle.screening === null && !isRevealing(battle, time);
