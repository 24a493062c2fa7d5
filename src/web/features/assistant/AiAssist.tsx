import { useMutation } from "@tanstack/react-query";
import { Sparkles, Undo2 } from "lucide-react";
import { useState } from "react";
import type { Origin } from "../../../contract/api/assistant.ts";
import { ASSISTANT_LIMITS } from "../../../contract/assistant.ts";
import { cleanText, excerpt } from "../../../contract/text.ts";
import { api } from "../../lib/api.ts";
import type { Fields } from "../../lib/fields.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import type { PostValues } from "../posts/forms/PostFields.tsx";
import { type Addition, withAddition } from "./additions.ts";
import { OriginNote } from "./OriginNote.tsx";
import { toastFailure } from "./wording.ts";

type OwnWork = Pick<PostValues, "content" | "hashtags" | "isAiGenerated">;

const FILLED = {
  model: "AI content generated! Feel free to edit and personalize the suggestion.",
  built_in: "Built-in suggestion added! Feel free to edit and personalize the suggestion.",
};

/** A post worked up from the author's words or, with none, an idea. */
async function write({ content, mood }: PostValues): Promise<Addition & Origin> {
  const prompt = excerpt(cleanText(content), ASSISTANT_LIMITS.promptLength);
  if (prompt) {
    const answer = await api("POST /api/ai/generate", { body: { prompt, type: "content", mood } });
    return { ...answer, text: answer.content };
  }
  const { ideas, ...origin } = await api("GET /api/ai/content-ideas", { query: { mood } });
  return { ...origin, text: ideas[0] };
}

export function AiAssist({ fields: { values, set } }: { fields: Fields<PostValues> }) {
  const [last, setLast] = useState<{ before: OwnWork; written: string; origin: Origin } | null>(null);
  // Until the suggestion is edited, asking again starts from the author's words and not from it.
  const untouched = last?.written === values.content ? last : null;
  const own = { ...values, ...untouched?.before };

  const { mutate, isPending } = useMutation({
    mutationFn: write,
    onSuccess(addition, asked) {
      if (own.content !== asked.content)
        return toast({ title: "You kept writing, so your words were left as they are." });
      const { content, hashtags, isAiGenerated } = own;
      const filled = withAddition({ ...own, content: "" }, addition);
      set(filled);
      setLast({ before: { content, hashtags, isAiGenerated }, written: filled.content, origin: addition });
      toast({ title: FILLED[addition.source] });
    },
    onError: toastFailure,
  });

  return (
    <div className="flex flex-wrap items-center gap-2">
      <Button variant="soft" small busy={isPending} onClick={() => mutate(own)}>
        {!isPending && <Sparkles />} AI Assist
      </Button>
      {untouched && (
        <>
          <Button variant="plain" small onClick={() => set(untouched.before)}>
            <Undo2 /> Undo
          </Button>
          <OriginNote origin={untouched.origin} builtIn="Built-in suggestion" />
        </>
      )}
    </div>
  );
}
