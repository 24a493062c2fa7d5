import type { Origin } from "../../../contract/api/assistant.ts";
import type { FallbackReason } from "../../../contract/assistant.ts";
import { Badge } from "../../ui/Badge.tsx";

const REASONS: Record<FallbackReason, string> = {
  signed_out: "Sign in to have the AI model answer.",
  daily_limit: "You've used today's AI requests.",
  declined: "The AI model declined this one.",
  unavailable: "The AI model didn't answer just now.",
};

/** Says who wrote an answer and, if the site's model didn't, why. */
export function OriginNote({
  origin,
  builtIn = "Built-in suggestions",
}: {
  origin: Origin;
  builtIn?: string;
}) {
  return (
    <p className="flex flex-wrap items-center gap-2 text-sm text-muted">
      {origin.source === "model" ? <Badge tone="waiting">AI-generated</Badge> : <Badge>{builtIn}</Badge>}
      {origin.fallback && REASONS[origin.fallback]}
    </p>
  );
}
