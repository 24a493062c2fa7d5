// `ws` frames a message anew for each socket, and writes it in two parts. A crowd can share one frame instead.
import type { ServerMessage } from "../../../contract/push.ts";

const WHOLE_TEXT_MESSAGE = 0x81;
/** In place of a length, these say how many bytes hold it (RFC 6455, section 5.2). */
const [LENGTH_IN_2_BYTES, LENGTH_IN_8_BYTES] = [126, 127];

function headerFor(length: number): Buffer {
  if (length < LENGTH_IN_2_BYTES) return Buffer.from([WHOLE_TEXT_MESSAGE, length]);
  const [mark, size] = length <= 0xffff ? [LENGTH_IN_2_BYTES, 2] : [LENGTH_IN_8_BYTES, 8];
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64BE(BigInt(length));
  return Buffer.from([WHOLE_TEXT_MESSAGE, mark, ...bytes.subarray(-size)]);
}

/** The message as it goes over a WebSocket. */
export function frameOf(message: ServerMessage): Buffer {
  const text = Buffer.from(JSON.stringify(message));
  return Buffer.concat([headerFor(text.length), text]);
}
