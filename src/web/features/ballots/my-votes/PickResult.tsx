import type { MyVote } from "../../../../contract/api/my-votes.ts";
import { t } from "../../../../contract/words.ts";
import { Badge } from "../../../ui/Badge.tsx";

const LOOKS = {
  pending: { tone: "waiting", label: t("Voting now") },
  won: { tone: "success", label: t("Your pick won") },
  lost: { tone: "soft", label: t("Your pick lost") },
  drawn: { tone: "soft", label: t("Draw") },
  cancelled: { tone: "soft", label: t("Cancelled") },
} as const;

export function PickResult({ vote: { result, isProvisional, isHeld } }: { vote: MyVote }) {
  if (isHeld) return <Badge tone="waiting">{t("Result on hold")}</Badge>;
  const { tone, label } = LOOKS[result];
  return <Badge tone={tone}>{isProvisional ? t("{label}, in review", { label }) : label}</Badge>;
}
