import type { Origin } from "../../../contract/api/assistant.ts";
import type { FallbackReason } from "../../../contract/assistant.ts";
import { t } from "../../../contract/words.ts";
import { Badge } from "../../ui/Badge.tsx";

const REASONS: Record<FallbackReason, string> = {
  signed_out: t("Sign in to have the AI model answer."),
  daily_limit: t("You've used today's AI requests."),
  declined: t("The AI model declined this one."),
  busy: t("The AI model is busy. Try again in a minute."),
  unfounded: t("The AI model's answer couldn't be relied on, so this is the site's own."),
  unavailable: t("The AI model didn't answer just now."),
};

/** Says who wrote an answer and, if the site's model didn't, why. */
export function OriginNote({
  origin,
  builtIn = t("Built-in suggestions"),
}: {
  origin: Origin;
  builtIn?: string;
}) {
  return (
    <p className="flex flex-wrap items-center gap-2 text-sm text-muted">
      {origin.source === "model" ? (
        <Badge tone="waiting">{t("AI-generated")}</Badge>
      ) : (
        <Badge>{builtIn}</Badge>
      )}
      {origin.fallback && REASONS[origin.fallback]}
    </p>
  );
}
