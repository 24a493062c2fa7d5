import { once } from "node:events";
import { connect, type Socket } from "node:net";

const SHARED_BUFFER = Buffer.alloc(256 * 1024);

/** It reads with no stream and no allocation, so `onData` must not keep the bytes that it is given. */
export async function openSocket(origin: string, onData: (bytes: Buffer) => void): Promise<Socket> {
  const { hostname, port } = new URL(origin);
  function callback(length: number): boolean {
    onData(SHARED_BUFFER.subarray(0, length));
    return true;
  }
  const socket = connect({
    host: hostname,
    port: Number(port),
    noDelay: true,
    onread: { buffer: SHARED_BUFFER, callback },
  });
  await once(socket, "connect");
  return socket.on("error", () => {});
}
