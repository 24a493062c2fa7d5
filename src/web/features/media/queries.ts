import { useMutation, useQuery } from "@tanstack/react-query";
import type { Media } from "../../../contract/api/media.ts";
import { MEDIA_SIGNAL } from "../../../contract/media.ts";
import { urlOf } from "../../lib/api.ts";
import { useRefreshOn } from "../../lib/push.ts";
import { apiQuery, queryClient } from "../../lib/queries.ts";
import { useMyTopic } from "../accounts/session.ts";

/** A short clip can be ready before the socket has joined its topic. */
const PROCESSING_POLL_MS = 2_000;

const mediaQuery = (id: number) => apiQuery("GET /api/media/:id", { params: { id } });

/** One of the reader's own uploads, kept current while it is processed. */
export function useOwnMedia(id: number) {
  useRefreshOn(useMyTopic(), MEDIA_SIGNAL, urlOf("GET /api/media/:id", { params: { id } }), 250);
  return useQuery({
    ...mediaQuery(id),
    refetchInterval: ({ state }) => state.data?.status === "processing" && PROCESSING_POLL_MS,
  });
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
