import { useState } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Form } from "../../../ui/Field.tsx";
import { clearSlots, MediaField } from "../../media/index.ts";
import { useEdit } from "./use-edit.ts";

export function PosterCard({ tournament: { id, posterUrl } }: { tournament: Tournament }) {
  const slotName = `poster-${id}`;
  const [media, setMedia] = useState<Media | null>(null);
  const edit = useEdit(id, () => clearSlots(slotName));
  return (
    <Card title={t("Poster")}>
      <Form onSubmit={() => media && edit.mutate({ posterMediaId: media.id })} error={edit.error}>
        {posterUrl && (
          <img src={posterUrl} alt={t("The present poster")} className="max-h-48 self-start rounded-thumb" />
        )}
        <MediaField
          slotName={slotName}
          kinds={["image"]}
          label={t("A wide picture, for the top of its page")}
          onChange={setMedia}
        />
        <div className="flex flex-wrap gap-2 empty:hidden">
          {media && (
            <Button type="submit" busy={edit.isPending}>
              {t("Use this poster")}
            </Button>
          )}
          {posterUrl && (
            <Button variant="soft" onClick={() => edit.mutate({ posterMediaId: null })}>
              {t("Remove the poster")}
            </Button>
          )}
        </div>
      </Form>
    </Card>
  );
}
