import { useMutation } from "@tanstack/react-query";
import { Lightbulb } from "lucide-react";
import { useState } from "react";
import type { Origin } from "../../../../contract/api/assistant.ts";
import { POST_LIMITS } from "../../../../contract/posts.ts";
import { excerpt } from "../../../../contract/text.ts";
import { t } from "../../../../contract/words.ts";
import type { Fields } from "../../../lib/fields.ts";
import { Button } from "../../../ui/Button.tsx";
import type { PostValues } from "../../posts/index.ts";
import { withAddition } from "../additions.ts";
import { useAsk } from "../ask.ts";
import { OriginNote } from "../OriginNote.tsx";
import { Writing } from "../Writing.tsx";
import { toastFailure } from "../wording.ts";

/** An idea replaces the idea before it, but never the author's own words. */
export function ContentIdeas({
  fields: { values, set },
  mediaId,
}: {
  fields: Fields<PostValues>;
  mediaId?: number;
}) {
  const [last, setLast] = useState<{ idea: string; origin: Origin } | null>(null);
  const content = values.content.replace(last?.idea ?? "", "");

  const { ask, partial } = useAsk();
  const { mutate, isPending } = useMutation({
    mutationFn: () =>
      ask("POST /api/ai/content-ideas/stream", {
        mood: values.mood,
        about: excerpt(content, POST_LIMITS.textLength),
        mediaId,
      }),
    onSuccess({ ideas, ...origin }) {
      const idea = ideas.find((other) => other !== last?.idea) ?? last?.idea ?? "";
      set(withAddition({ ...values, content }, { source: origin.source, text: idea }));
      setLast({ idea, origin });
    },
    onError: toastFailure,
  });

  return (
    <>
      <Button variant="soft" busy={isPending} onClick={() => mutate()}>
        {!isPending && <Lightbulb />} {t("Content Ideas")}
      </Button>
      <Writing text={partial.split("\n")[0] ?? ""} className="text-sm" />
      {last && values.content.includes(last.idea) && (
        <div role="status" className="flex flex-col gap-1.5 text-sm">
          <p className="user-text">{t("Added to your post: {idea}", { idea: last.idea })}</p>
          <OriginNote origin={last.origin} builtIn={t("Built-in suggestion")} />
        </div>
      )}
    </>
  );
}
