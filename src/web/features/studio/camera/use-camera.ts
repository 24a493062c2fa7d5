import { useEffect, useState } from "react";
import { api } from "../../../lib/api.ts";
import { type Facing, useCapture } from "../../media/index.ts";

const TICKET_RETRY_MS = 3_000;

/** The camera, asked for again once whatever took it away is over. */
export function useCamera() {
  const [facing, setFacing] = useState<Facing>("user");
  const [attempt, setAttempt] = useState(0);
  const { stream, fault } = useCapture(facing, attempt);

  useEffect(() => {
    const tracks = stream?.getTracks() ?? [];
    const listening = new AbortController();
    function recover() {
      if (!document.hidden && tracks.some(({ readyState }) => readyState === "ended"))
        setAttempt((last) => last + 1);
    }
    document.addEventListener("visibilitychange", recover, { signal: listening.signal });
    for (const track of tracks) track.addEventListener("ended", recover, { signal: listening.signal });
    return () => listening.abort();
  }, [stream]);

  return {
    stream,
    fault,
    isMirrored: facing === "user",
    flip: () => setFacing(facing === "user" ? "environment" : "user"),
    retry: () => setAttempt(attempt + 1),
  };
}

/** Fetched ahead of each take, so that the shutter never waits for the site. Offline, the last one serves. */
export function useTicket(isBetweenTakes: boolean): string | undefined {
  const [ticket, setTicket] = useState<string>();
  useEffect(() => {
    let isWanted = isBetweenTakes;
    function ask() {
      if (!isWanted) return;
      api("POST /api/camera/ticket").then(
        (reply) => setTicket(reply.ticket),
        () => setTimeout(ask, TICKET_RETRY_MS),
      );
    }
    ask();
    return () => {
      isWanted = false;
    };
  }, [isBetweenTakes]);
  return ticket;
}
