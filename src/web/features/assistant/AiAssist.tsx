import { useMutation } from "@tanstack/react-query";
import { Sparkles, Undo2 } from "lucide-react";
import { useState } from "react";
import type { Origin } from "../../../contract/api/assistant.ts";
import { ASSISTANT_LIMITS } from "../../../contract/assistant.ts";
import { POST_LIMITS } from "../../../contract/posts.ts";
import { cleanText, excerpt, fitsLength } from "../../../contract/text.ts";
import { t } from "../../../contract/words.ts";
import type { Fields } from "../../lib/fields.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import type { PostValues } from "../posts/index.ts";
import { type Addition, withAddition } from "./additions.ts";
import { useAsk } from "./ask.ts";
import { OriginNote } from "./OriginNote.tsx";
import { Writing } from "./Writing.tsx";
import { toastFailure } from "./wording.ts";

interface Assist {
  before: Pick<PostValues, "content" | "isAiGenerated">;
  written: string;
  addedTags: string[];
  origin: Origin;
}

const FILLED = {
  model: t("AI content generated! Feel free to edit and personalize the suggestion."),
  built_in: t("Built-in suggestion added! Feel free to edit and personalize the suggestion."),
};

/** A post worked up from the author's words and their clip's or, with none of their own, an idea. */
async function write(
  { ask }: ReturnType<typeof useAsk>,
  { content, mood }: PostValues,
  mediaId?: number,
): Promise<Addition & Origin> {
  const prompt = excerpt(cleanText(content), ASSISTANT_LIMITS.promptLength);
  if (prompt) {
    const answer = await ask("POST /api/ai/generate/stream", { prompt, type: "content", mood, mediaId });
    return { ...answer, text: answer.content };
  }
  const { ideas, ...origin } = await ask("POST /api/ai/content-ideas/stream", { mood, mediaId });
  return { ...origin, text: ideas[0] };
}

export function AiAssist({
  fields: { values, set },
  mediaId,
}: {
  fields: Fields<PostValues>;
  mediaId?: number;
}) {
  const [last, setLast] = useState<Assist | null>(null);
  // Until the suggestion is edited, asking again starts from the author's words and not from it.
  const untouched = last?.written === values.content ? last : null;
  const hashtags = values.hashtags.filter((tag) => !untouched?.addedTags.includes(tag));
  const own = { ...values, ...untouched?.before, hashtags };

  const asking = useAsk();
  const { mutate, isPending } = useMutation({
    mutationFn: (asked: PostValues) => write(asking, asked, mediaId),
    onSuccess(addition, asked) {
      if (own.content !== asked.content)
        return toast({ title: t("You kept writing, so your words were left as they are.") });
      // Built-in lines can't shorten a text, only cut its end off.
      if (addition.source === "built_in" && !fitsLength(cleanText(own.content), POST_LIMITS.textLength))
        return toast({
          title: t(
            "Shorten your text to {textLength, plural, one {{textLength} character} other {{textLength} characters}} first.",
            {
              textLength: POST_LIMITS.textLength,
            },
          ),
        });
      const { content, isAiGenerated } = own;
      const filled = withAddition({ ...own, content: "" }, addition);
      set(filled);
      const addedTags = filled.hashtags.filter((tag) => !hashtags.includes(tag));
      setLast({ before: { content, isAiGenerated }, written: filled.content, addedTags, origin: addition });
      toast({ title: FILLED[addition.source] });
    },
    onError: toastFailure,
  });

  return (
    <div className="flex flex-wrap items-center gap-2">
      <Button variant="soft" small busy={isPending} onClick={() => mutate(own)}>
        {!isPending && <Sparkles />} {t("AI Assist")}
      </Button>
      <Writing text={asking.partial.split("\n")[0] ?? ""} className="order-last basis-full" />
      {untouched && (
        <>
          <Button variant="plain" small onClick={() => set(own)}>
            <Undo2 /> {t("Undo")}
          </Button>
          <OriginNote origin={untouched.origin} builtIn={t("Built-in suggestion")} />
        </>
      )}
    </div>
  );
}
