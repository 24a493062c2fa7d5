// The site's way to MediaMTX, whether private or outside.

import { createHmac } from "node:crypto";
import type { AddressInfo } from "node:net";
import { z } from "zod";
import { type Message, msg } from "../../../../contract/words.ts";
import { unavailable } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import {
  isSupportedMediaMtx,
  MEDIAMTX_VERSION,
  PROGRAMS,
  UNSTATED_VERSION,
} from "../../../platform/programs/index.ts";
import type { Settings } from "../../../platform/settings.ts";
import { isEverywhere, isLoopback } from "./configuration.ts";
import { LOOPBACK, type Ports, withPort } from "./ports.ts";
import { PrivateServer } from "./private-server.ts";

type Service = "api" | "hls" | "signalling" | "playback";
type Origins = Record<Service | "rtmp", string>;
type Request = Pick<RequestInit, "method" | "body" | "signal"> & { headers?: Record<string, string> };

const NOT_INSTALLED = msg(
  "Going live needs MediaMTX {version}, which isn't installed here. Whoever runs this site can get it with: versus doctor --install",
  { version: MEDIAMTX_VERSION },
);
const NOT_SHARED = msg(
  "Going live is off here. With separate workers, whoever runs this site must give it an outside MediaMTX.",
);
/** Longer than a blocking playlist reload, or the gathering of WebRTC's candidates. */
const ANSWER_LIMIT_MS = 20_000;

export const pathOf = (streamId: number) => `live/${streamId}`;

export function streamIdIn(path: string): number | null {
  const id = path.match(/^live\/([1-9]\d{0,8})$/)?.[1];
  return id ? Number(id) : null;
}

export const serverDown = () =>
  unavailable(
    "live_unavailable",
    msg("The live video server isn't answering. Try again shortly."),
  ).retryAfter(5);

function outsideOrigins(settings: Settings): Origins | null {
  const { LIVE_API_URL: api, LIVE_HLS_URL: hls, LIVE_WEBRTC_URL: signalling } = settings;
  const { LIVE_PLAYBACK_URL: playback, LIVE_RTMP_URL: rtmp } = settings;
  return api && hls && signalling && playback && rtmp ? { api, hls, signalling, playback, rtmp } : null;
}

const onLoopback = (port: number) => `http://${LOOPBACK}:${port}`;

export class MediaServer {
  /** The password that the site gives to MediaMTX, and MediaMTX to the site. */
  readonly secret: string;
  /** Whether anything may be connected to it: false for a private one that this process never needed. */
  isInUse: boolean;
  readonly #platform: Platform;
  readonly #outside: Origins | null;
  #private?: { server: PrivateServer; host: string };

  constructor(platform: Platform) {
    const { settings, folder } = platform;
    this.#platform = platform;
    this.#outside = outsideOrigins(settings);
    this.isInUse = this.#outside !== null;
    this.secret = settings.LIVE_SECRET ?? createHmac("sha256", folder.secret).update("live").digest("hex");
  }

  /** A private server is exposed no more widely than the site, so it can start only once that listens. */
  open(site: AddressInfo | string | null): void {
    if (!site || typeof site === "string" || this.#outside) return;
    const { settings, publicUrl } = this.#platform;
    const listenOn = settings.LIVE_LISTEN ?? (isLoopback(site.address) ? LOOPBACK : site.address);
    const siteName = new URL(publicUrl).hostname.replace(/^\[|\]$/g, "");
    const host = settings.LIVE_HOST ?? (isLoopback(listenOn) ? listenOn : siteName);
    const hook = withPort(isEverywhere(site.address) ? LOOPBACK : site.address, site.port);
    const hookUrl = `http://mediamtx:${this.secret}@${hook}/api/live/hook`;
    const exposure = { listenOn, host, hookUrl, stunUrl: settings.LIVE_STUN_URL };
    const server = new PrivateServer(this.#platform, exposure, (ports) => this.#answers(ports));
    this.#private = { server, host };
  }

  async close(): Promise<void> {
    const server = this.#private?.server;
    this.#private = undefined;
    await server?.stop();
  }

  obstacle(): Message | null {
    // A worker could reach neither a web server's private one nor its recordings.
    if (this.#platform.isSplit && !this.#outside) return NOT_SHARED;
    return this.isInUse || PROGRAMS.mediamtx.find() ? null : NOT_INSTALLED;
  }

  /** Where it is. A private one is started if need be. */
  async reach(): Promise<Origins> {
    if (this.#outside) return this.#outside;
    const obstacle = this.obstacle();
    if (obstacle) throw unavailable("live_not_installed", obstacle);
    if (!this.#private) throw serverDown();
    const { server, host } = this.#private;
    this.isInUse = true;
    const ports = await server.ensure().catch(() => Promise.reject(serverDown()));
    return {
      api: onLoopback(ports.api),
      hls: onLoopback(ports.hls),
      signalling: onLoopback(ports.signalling),
      playback: onLoopback(ports.playback),
      rtmp: `rtmp://${withPort(host, ports.rtmp)}`,
    };
  }

  /** An outside one may be any version, and with a wrong one a stream would go on air and show nothing. */
  async assertFit(): Promise<void> {
    await this.reach();
    if (!this.#outside) return;
    const info = await (await this.ask("api", "v3/info")).json().catch(() => null);
    const { version } = z.object({ version: z.string() }).catch({ version: "unknown" }).parse(info);
    if (isSupportedMediaMtx(version) || version === UNSTATED_VERSION) return;
    const message = msg(
      "Going live needs MediaMTX {mediamtxVersion}, and this site's is {version}. Tell whoever runs it.",
      { mediamtxVersion: MEDIAMTX_VERSION, version },
    );
    throw unavailable("live_not_installed", message);
  }

  async ask(service: Service, path: string, request?: Request): Promise<Response> {
    const origins = await this.reach();
    return this.#fetch(`${origins[service]}/${path}`, request).catch((err) => {
      this.#platform.log.debug({ err }, "MediaMTX didn't answer");
      throw serverDown();
    });
  }

  #fetch(url: string, { headers, ...request }: Request = {}): Promise<Response> {
    return fetch(url, {
      signal: AbortSignal.timeout(ANSWER_LIMIT_MS),
      ...request,
      headers: { ...headers, authorization: `Basic ${btoa(`site:${this.secret}`)}` },
    });
  }

  async #answers(ports: Ports): Promise<boolean> {
    const signal = AbortSignal.timeout(2_000);
    const response = await this.#fetch(`${onLoopback(ports.api)}/v3/paths/list`, { signal }).catch(
      () => null,
    );
    await response?.body?.cancel();
    return response?.ok ?? false;
  }
}
