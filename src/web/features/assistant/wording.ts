import type { AssistantType } from "../../../contract/assistant.ts";
import { t } from "../../../contract/words.ts";
import { toast } from "../../lib/toast.ts";
import { wasLeft } from "./ask.ts";

export const TYPE_WORDING: Record<AssistantType, { label: string; example: string }> = {
  general: { label: t("General"), example: t("How do I film a better dance clip?") },
  content: { label: t("Content"), example: t("Landed my first kickflip after three weeks") },
  caption: { label: t("Caption"), example: t("Sourdough, fresh from the oven") },
  hashtags: { label: t("Hashtags"), example: t("Salsa footwork on a rooftop") },
  music_suggestion: { label: t("Music Suggestion"), example: t("A slow walk along the beach at sunset") },
};

export function toastFailure(error: unknown): void {
  if (wasLeft(error)) return;
  toast({
    title: t("Generation Failed"),
    description: t("Unable to generate AI response. Please try again."),
    destructive: true,
  });
}
