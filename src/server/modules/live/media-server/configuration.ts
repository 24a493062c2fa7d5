// MediaMTX's defaults listen everywhere and let anyone publish, so nothing that matters is left to them.
import { join } from "node:path";
import { LOOPBACK, type Ports, withPort } from "./ports.ts";

/** How the private MediaMTX meets the world. */
export interface Exposure {
  /** The address on which RTMP and WebRTC's media listen. */
  listenOn: string;
  /** The name by which broadcasters and viewers reach those. */
  host: string;
  stunUrl?: string;
  hookUrl: string;
}

export const isLoopback = (address: string) => address === "::1" || address.startsWith("127.");
export const isEverywhere = (address: string) => address === "0.0.0.0" || address === "::";

/** To be written as JSON, which is YAML too and needs no escaping by hand. */
export function configure(folder: string, ports: Ports, { listenOn, host, stunUrl, hookUrl }: Exposure) {
  return {
    logLevel: "warn",
    logDestinations: ["stdout"],
    authMethod: "http",
    authHTTPAddress: hookUrl,
    authHTTPExclude: [],
    metrics: false,
    pprof: false,
    rtsp: false,
    srt: false,

    api: true,
    apiAddress: withPort(LOOPBACK, ports.api),
    playback: true,
    playbackAddress: withPort(LOOPBACK, ports.playback),

    rtmp: true,
    rtmpEncryption: "no",
    rtmpAddress: withPort(listenOn, ports.rtmp),

    hls: true,
    hlsAddress: withPort(LOOPBACK, ports.hls),
    hlsAlwaysRemux: true,
    hlsVariant: "lowLatency",
    // Longer than the usual 200 ms: each part is two requests from every viewer.
    hlsPartDuration: "500ms",

    webrtc: true,
    webrtcAddress: withPort(LOOPBACK, ports.signalling),
    webrtcLocalUDPAddress: withPort(listenOn, ports.webrtc),
    webrtcLocalTCPAddress: withPort(listenOn, ports.webrtc),
    webrtcIPsFromInterfaces: isEverywhere(listenOn),
    webrtcAdditionalHosts: [host],
    webrtcICEServers2: stunUrl ? [{ url: stunUrl }] : [],

    pathDefaults: {
      // A broadcaster who comes back must not wait for their dead connection to time out.
      overridePublisher: true,
      record: true,
      recordFormat: "fmp4",
      recordPath: join(folder, "recordings", "%path", "%Y-%m-%d_%H-%M-%S-%f"),
      recordDeleteAfter: "24h",
    },
    paths: { "~^live/[0-9]+$": {} },
  };
}
