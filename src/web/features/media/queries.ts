import { useMutation, useQuery } from "@tanstack/react-query";
import type { Media } from "../../../contract/api/media.ts";
import { api } from "../../lib/api.ts";
import { apiQuery, queryClient } from "../../lib/queries.ts";

/** A short clip can be ready before the socket has joined its topic. */
const PROCESSING_POLL_MS = 2_000;

const mediaQuery = (id: number) => apiQuery("GET /api/media/:id", { params: { id } });

/** One of the reader's own uploads, kept current while it is processed. */
export function useOwnMedia(id: number) {
  return useQuery({
    ...mediaQuery(id),
    refetchInterval: ({ state }) => state.data?.status === "processing" && PROCESSING_POLL_MS,
  });
}

/** It frees quota sooner. A refusal means that the upload is in use, and the rest is swept in time. */
export function deleteUpload(id: number): void {
  api("DELETE /api/media/:id", { params: { id } }).catch(() => {});
}

/** For any call that answers with the upload as it now is. */
export function useMediaChange<Input = void>(
  change: (input: Input) => Promise<Media>,
  onDone?: (media: Media) => void,
) {
  return useMutation({
    mutationFn: change,
    onSuccess(media) {
      queryClient.setQueryData(mediaQuery(media.id).queryKey, media);
      onDone?.(media);
    },
  });
}
