// The calls that the remote makes. Each names the state that it wants, so a repeat changes nothing.
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Night, NightCue, RehearsalCue } from "../../../../contract/api/tournaments-night.ts";
import type { Side } from "../../../../contract/battles.ts";
import { api } from "../../../lib/api.ts";

export const show = ({ id }: Night, body: NightCue) =>
  api("PUT /api/tournaments/:id/night", { params: { id }, body });

export const rehearse = ({ id }: Night, body: RehearsalCue) =>
  api("PUT /api/tournaments/:id/rehearsal", { params: { id }, body });

export const voteInRehearsal = ({ id }: Night, side: Side) =>
  api("PUT /api/tournaments/:id/rehearsal/vote", { params: { id }, body: { side } });

interface MatchCues {
  time(timer?: NightCue["timer"]): Promise<unknown>;
  open(): Promise<unknown>;
  close(): Promise<unknown>;
  reveal(step: number): Promise<unknown>;
}

export function cuesOf(night: Night, { id, judges }: Battle): MatchCues {
  if (night.rehearsal)
    return {
      time: (timer) => rehearse(night, { step: "called", timer }),
      open: () => rehearse(night, { step: "voting" }),
      close: () => rehearse(night, { step: "closed" }),
      reveal: (revealed) =>
        rehearse(night, revealed > judges.length ? { step: "result" } : { step: "closed", revealed }),
    };
  const params = { id };
  return {
    time: (timer) => show(night, { battleId: id, timer }),
    open: () => api("POST /api/battles/:id/open", { params, body: { reveal: true } }),
    close: () => api("POST /api/battles/:id/close", { params }),
    reveal: (step) => api("POST /api/battles/:id/reveal", { params, body: { step } }),
  };
}
