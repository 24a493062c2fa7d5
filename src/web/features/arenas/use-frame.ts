import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useLook } from "../../lib/look.ts";
import { apiQuery } from "../../lib/queries.ts";

/** A frame of the arena's latest winner, on a site that shows those. `onError` gives it up, if it has gone since. */
export function useFrame(slug: string | undefined) {
  const isWanted = Boolean(useLook()?.usesOwnClips && slug);
  const { data, isPending } = useQuery({ ...apiQuery("GET /api/frames"), enabled: isWanted });
  const [broken, setBroken] = useState<string>();
  const url = isWanted ? data?.find((frame) => frame.arena === slug && frame.url !== broken)?.url : undefined;
  return { url, isAwaited: isWanted && isPending, onError: () => setBroken(url) };
}
