import type { FastifyRequest } from "fastify";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { msg } from "../../../../contract/words.ts";
import { badInput } from "../../../platform/errors.ts";

export const cutOff = () => badInput("cut_off", msg("The upload broke off before its end. Send it again."));

/** Runs `read`, and drops the connection if its body stops coming, or only trickles. */
export async function cuttingOffStalls<T>({ raw }: FastifyRequest, read: () => Promise<T>): Promise<T> {
  // A reader would wait for ever for a request that closed before it listened.
  if (raw.destroyed) throw cutOff();
  const { socket } = raw;
  let seenBytes = socket.bytesRead;
  const watching = setInterval(() => {
    // Bytes that wait unread show that the delay is ours.
    const isSendersTurn = !raw.complete && raw.readableLength === 0;
    if (isSendersTurn && socket.bytesRead - seenBytes < MEDIA_LIMITS.stallKilobytes * 1024) socket.destroy();
    seenBytes = socket.bytesRead;
  }, MEDIA_LIMITS.stallSeconds * 1000);
  try {
    return await read();
  } finally {
    clearInterval(watching);
  }
}
