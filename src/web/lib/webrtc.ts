// WHIP (sending) and WHEP (receiving) set up a connection in the same way.
import { succeeded } from "./api.ts";
import { apiQuery, queryClient } from "./queries.ts";

const GATHER_MS = 2_000;
const CONNECT_MS = 15_000;
/** "Disconnected" often heals by itself within moments. */
const HEAL_MS = 3_000;

function gathered(peer: RTCPeerConnection): Promise<void> {
  return new Promise((resolve) => {
    const check = () => peer.iceGatheringState === "complete" && resolve();
    peer.addEventListener("icegatheringstatechange", check);
    setTimeout(resolve, GATHER_MS);
    check();
  });
}

/** Offers `peer` to `url`. When `signal` aborts or the page closes, both ends hang up. */
export async function negotiate(peer: RTCPeerConnection, url: string, signal: AbortSignal): Promise<void> {
  let session: string | null = null;
  function hangUp(): void {
    peer.close();
    if (session) fetch(session, { method: "DELETE", keepalive: true }).catch(() => {});
    session = null;
  }
  signal.addEventListener("abort", hangUp);
  window.addEventListener("pagehide", hangUp, { signal });

  const { stunUrl } = await queryClient.ensureQueryData(apiQuery("GET /api/site"));
  signal.throwIfAborted();
  if (stunUrl) peer.setConfiguration({ iceServers: [{ urls: stunUrl }] });
  await peer.setLocalDescription();
  await gathered(peer);
  signal.throwIfAborted();
  const response = await fetch(onThisSite(url), {
    method: "POST",
    headers: { "content-type": "application/sdp" },
    body: peer.localDescription?.sdp,
    signal: AbortSignal.timeout(CONNECT_MS),
  });
  const sdp = await (await succeeded(response)).text();
  const address = response.headers.get("location");
  session = address && onThisSite(address, response.url);
  if (signal.aborted) hangUp();
  else await peer.setRemoteDescription({ type: "answer", sdp });
}

/** The page may have been opened by another of the site's names, and may only call that one. */
export function onThisSite(url: string, base = location.href): string {
  const { pathname, search } = new URL(url, base);
  return pathname + search;
}

/** Resolves when the connection is lost or never comes about, or `signal` aborts. */
export function untilLost(peer: RTCPeerConnection, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    let timer: number | undefined;
    function check(): void {
      clearTimeout(timer);
      const state = peer.connectionState;
      if (signal.aborted || state === "failed" || state === "closed") resolve();
      else if (state !== "connected")
        timer = window.setTimeout(resolve, state === "disconnected" ? HEAL_MS : CONNECT_MS);
    }
    peer.addEventListener("connectionstatechange", check);
    signal.addEventListener("abort", check);
    check();
  });
}
