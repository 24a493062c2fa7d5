import { useMutation } from "@tanstack/react-query";
import { Lightbulb } from "lucide-react";
import type { Mood } from "../../../contract/moods.ts";
import { t } from "../../../contract/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { useAsk } from "./ask.ts";
import { OriginNote } from "./OriginNote.tsx";
import { SuggestionList } from "./SuggestionList.tsx";
import { useStartPost } from "./use-start-post.ts";
import { Writing } from "./Writing.tsx";
import { toastFailure } from "./wording.ts";

export function IdeasCard({ mood }: { mood: Mood }) {
  const startPost = useStartPost(mood);
  const { ask, partial } = useAsk();
  // Asked for only by the button, since each request may spend from the day's budget.
  const { mutate, data, isPending } = useMutation({
    mutationFn: () => ask("POST /api/ai/content-ideas/stream", { mood }),
    onError: toastFailure,
  });

  return (
    <Card title={t("Quick Content Ideas")} aside={data && <OriginNote origin={data} />}>
      <Button variant="soft" className="self-start" busy={isPending} onClick={() => mutate()}>
        {!isPending && <Lightbulb />} {t("Get New Ideas")}
      </Button>
      <Writing text={partial} />
      <div aria-live="polite" className="flex flex-1 flex-col">
        {data ? (
          <SuggestionList texts={data.ideas} onUse={(text) => startPost({ source: data.source, text })} />
        ) : (
          <p className="callout flex-1 justify-center text-muted">
            <Sticker name="clapper-board" className="w-12" />{" "}
            {t(
              "Things to film when you feel {mood, select, happy {happy} chill {chill} energetic {energetic} relaxed {relaxed} creative {creative} other {focused}}.",
              { mood },
            )}
          </p>
        )}
      </div>
    </Card>
  );
}
