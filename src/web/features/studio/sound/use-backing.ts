// What is heard under a draft's clips: its sound and its duet's, fetched and decoded.
import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import { t } from "../../../../contract/words.ts";
import { reasonOf, succeeded } from "../../../lib/api.ts";
import { muteEverything } from "../../../lib/controls.ts";
import { pauseMusic, trackQuery } from "../../music/index.ts";
import { measure } from "../draft/measure.ts";
import type { Project } from "../draft/project.ts";
import { audioContext, createGain, type Layer, restAudio } from "./audio.ts";

/** Decoded, each minute takes 23 MB. */
const LONGEST_MINUTES = 10;
const KEPT_DECODED_MS = 30_000;

async function download(url: string): Promise<Blob> {
  const response = await succeeded(fetch(url));
  return response.blob();
}

/** Null for one that this browser can't decode, or shouldn't try to. */
async function decode(url: string, own?: Blob, knownSeconds?: number | null): Promise<AudioBuffer | null> {
  const seconds = knownSeconds ?? (own && (await measure(own))?.seconds) ?? 0;
  if (seconds > LONGEST_MINUTES * 60) return null;
  const bytes = await (own ?? (await download(url))).arrayBuffer();
  return audioContext()
    .decodeAudioData(bytes)
    .catch(() => null);
}

function useDecoded(url: string | undefined, own?: Blob, seconds?: number | null) {
  return useQuery({
    queryKey: ["decoded", url],
    queryFn: () => decode(url ?? "", own, seconds),
    enabled: Boolean(url),
    staleTime: "static",
    gcTime: KEPT_DECODED_MS,
  });
}

function useLayer(buffer: AudioBuffer | null | undefined, start: number, volume: number): Layer | undefined {
  const [gain] = useState(createGain);
  useEffect(() => {
    gain.gain.value = volume;
  }, [gain, volume]);
  return useMemo(() => (buffer ? { buffer, start, gain } : undefined), [buffer, start, gain]);
}

export type Backing = ReturnType<typeof useBacking>;

export function useBacking(project: Project) {
  const { sound, duet, sources } = project.use();
  const { trackId, sourceId = "", start = 0, volume = 1 } = sound ?? {};
  const file = project.files.states.use()[sourceId];
  const track = useQuery({ ...trackQuery(trackId ?? 0), enabled: Boolean(trackId) });
  const isElsewhere = track.data && track.data.source !== "versus";
  const url = isElsewhere ? undefined : (track.data?.url ?? file?.url);

  const decoded = useDecoded(url, project.files.blobOf(sourceId), track.data?.duration);
  const partner = useDecoded(duet?.url, undefined, duet?.seconds);
  const soundLayer = useLayer(decoded.data, start, volume);
  const partnerLayer = useLayer(partner.data, 0, duet?.volume ?? 1);
  const layers = useMemo(() => [soundLayer ?? [], partnerLayer ?? []].flat(), [soundLayer, partnerLayer]);

  useEffect(() => {
    pauseMusic();
    muteEverything();
    return restAudio;
  }, []);

  const failed = [track, decoded, partner].find(({ error, data }) => error && data === undefined);
  const fault =
    (failed && reasonOf(failed.error)) ||
    (isElsewhere && t("That track plays on another service, so it can't be mixed into a clip.")) ||
    (decoded.data === null &&
      t(
        "This sound can't be played while you work: it is over {minutes} minutes long, or this browser can't read it. It is still mixed in.",
        { minutes: LONGEST_MINUTES },
      )) ||
    (!url && file?.fault?.reason);

  return {
    layers,
    soundLayer,
    track: track.data,
    name: track.data?.title ?? sources.find(({ id }) => id === sourceId)?.name,
    isLoading: !fault && ((Boolean(sound) && !decoded.data) || partner.isLoading),
    fault: fault ? { message: fault, onRetry: failed?.refetch } : undefined,
  };
}
