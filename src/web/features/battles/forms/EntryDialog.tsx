import { useQuery } from "@tanstack/react-query";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { ApiError } from "../../../lib/api.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { apiQuery } from "../../../lib/queries.ts";
import { Button } from "../../../ui/Button.tsx";
import { LazyDialog } from "../../../ui/lazy-dialogs.ts";

const UploadEntryDialog = lazyNamed("UploadEntryDialog", () => import("./UploadEntryDialog.tsx"));
const StreamEntryDialog = lazyNamed("StreamEntryDialog", () => import("../streamed/StreamEntryDialog.tsx"));

export function EntryDialog(props: { battle: Battle; onClose(): void }) {
  const { battle, onClose } = props;
  const seat = useQuery({
    ...apiQuery("GET /api/battles/:id/seat", { params: { id: battle.id } }),
    gcTime: 0,
  });
  if (seat.isPending) return null;
  if (seat.error instanceof ApiError && seat.error.status < 500) {
    return (
      <LazyDialog title={t("You can't enter this one")} description={seat.error.reason} onClose={onClose}>
        <Button onClick={onClose}>{t("Back to the battle")}</Button>
      </LazyDialog>
    );
  }
  return battle.streamed ? <StreamEntryDialog {...props} /> : <UploadEntryDialog {...props} />;
}
