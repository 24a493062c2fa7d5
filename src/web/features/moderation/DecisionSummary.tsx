import type { ModerationDecision } from "../../../contract/api/moderation.ts";
import { t } from "../../../contract/words.ts";
import { formatDateTime } from "../../lib/format.ts";
import { Badge } from "../../ui/Badge.tsx";
import { TimeAgo } from "../../ui/Time.tsx";
import { KIND_TEXTS } from "./wording.ts";

export function titleOf({ action, about, endsAt }: ModerationDecision): string {
  if (action === "remove") return about ? KIND_TEXTS[about.kind].removed : t("Removed content");
  if (action === "warn") return t("Warning");
  return endsAt
    ? t("Suspended until {time}", { time: formatDateTime(endsAt) })
    : t("Suspended until further notice");
}

function Standing({ state, appeal }: ModerationDecision) {
  if (appeal?.outcome === "granted") return <Badge tone="success">{t("Appeal granted")}</Badge>;
  if (appeal?.outcome === "denied") return <Badge tone="error">{t("Appeal denied")}</Badge>;
  if (appeal) return <Badge tone="waiting">{t("Appeal waiting")}</Badge>;
  if (state === "reversed") return <Badge tone="success">{t("Reversed")}</Badge>;
  return state === "over" ? <Badge>{t("Over")}</Badge> : null;
}

export function DecisionStatus({ decision }: { decision: ModerationDecision }) {
  return (
    <>
      <Standing {...decision} /> <TimeAgo time={decision.createdAt} />
    </>
  );
}

/** What someone wrote, under a label. */
export function Statement({ label, text }: { label: string; text: string }) {
  return (
    <div>
      <p className="text-sm font-bold text-muted">{label}</p>
      <p dir="auto" className="user-text">
        {text}
      </p>
    </div>
  );
}
