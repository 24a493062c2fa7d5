import { useQuery } from "@tanstack/react-query";
import { t } from "../../../contract/words.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Cover } from "../../ui/cover.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { videoUrl } from "./files/addresses.ts";
import { FileToPost } from "./files/FileToPost.tsx";
import { type FetchedFile, fileName, useFile } from "./files/use-file.ts";

interface VideoDialogProps {
  /** A battle, or one of the reader's uploads. */
  of: "battle" | "media";
  id: number;
  /** What the file is named for. */
  title: string;
  onClose(): void;
}

export function VideoDialog({ of, id, title, onClose }: VideoDialogProps) {
  // A post that is on screen may not know of a better rendition.
  const media = useQuery({
    ...apiQuery("GET /api/media/:id", { params: { id } }),
    enabled: of === "media",
    staleTime: 0,
  });
  const isDraft = media.data?.renditions.some((rendition) => rendition.isDraft);
  const best =
    media.isFetchedAfterMount && !isDraft && media.data?.url ? `${media.data.url}?for=saving` : null;
  const file = useFile(of === "battle" ? videoUrl(id) : best, fileName(title, id, "mp4"));
  const progress: FetchedFile = isDraft ? { step: "making", share: 0, retry: media.refetch } : file;
  const state = media.error
    ? { step: "failed" as const, error: media.error, retry: media.refetch }
    : progress;
  return (
    <Dialog
      title={t("Save video")}
      description={of === "battle" && t("Both clips in turn, and the result once it is final.")}
      onClose={onClose}
    >
      <Cover>
        <FileToPost kind="video" state={state} />
      </Cover>
    </Dialog>
  );
}
