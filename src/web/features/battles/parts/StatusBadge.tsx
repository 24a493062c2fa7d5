import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { Badge, LiveBadge } from "../../../ui/Badge.tsx";
import { statusLabel } from "../wording.ts";

export function StatusBadge({ battle, overClip }: { battle: Battle; overClip?: boolean }) {
  return battle.isActive ? (
    <LiveBadge />
  ) : (
    <Badge tone={overClip ? "scrim" : "soft"}>{statusLabel(battle)}</Badge>
  );
}
