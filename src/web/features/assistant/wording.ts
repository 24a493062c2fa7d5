import type { AssistantType } from "../../../contract/assistant.ts";
import { toast } from "../../lib/toast.ts";

export const TYPE_WORDING: Record<AssistantType, { label: string; example: string }> = {
  general: { label: "General", example: "How do I film a better dance clip?" },
  content: { label: "Content", example: "Landed my first kickflip after three weeks" },
  caption: { label: "Caption", example: "Sourdough, fresh from the oven" },
  hashtags: { label: "Hashtags", example: "Salsa footwork on a rooftop" },
  music_suggestion: { label: "Music Suggestion", example: "A slow walk along the beach at sunset" },
};

export function toastFailure(): void {
  toast({
    title: "Generation Failed",
    description: "Unable to generate AI response. Please try again.",
    destructive: true,
  });
}
