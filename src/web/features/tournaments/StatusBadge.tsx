import type { TournamentStatus } from "../../../contract/tournaments.ts";
import { Badge } from "../../ui/Badge.tsx";
import { STATUS_LABELS } from "./wording.ts";

const TONES = {
  open: "success",
  seeded: "solid",
  running: "solid",
  completed: "soft",
  cancelled: "error",
} as const;

export function StatusBadge({ status }: { status: TournamentStatus }) {
  return <Badge tone={TONES[status]}>{STATUS_LABELS[status]}</Badge>;
}
