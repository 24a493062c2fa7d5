// A stand-in for a browser's push service, which decrypts what it gets as the device would.
import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { decrypt } from "http_ece";

export async function startPushService() {
  const devices = new Map();
  const service = createServer(async (request, response) => {
    const device = devices.get(request.url);
    const body = await buffer(request);
    if (device.status === 201) {
      const keys = { version: "aes128gcm", privateKey: device.curve, authSecret: device.auth };
      device.notices.push(JSON.parse(decrypt(body, keys)));
      device.authorization = request.headers.authorization;
    }
    response.writeHead(device.status).end();
  }).listen(0, "127.0.0.1");
  await once(service, "listening");
  const origin = `http://127.0.0.1:${service.address().port}`;

  function newDevice(path = `/${devices.size}`) {
    const [curve, auth] = [createECDH("prime256v1"), randomBytes(16).toString("base64url")];
    const subscription = { endpoint: origin + path, keys: { p256dh: curve.generateKeys("base64url"), auth } };
    const device = { curve, auth, subscription, status: 201, notices: [] };
    devices.set(path, device);
    return device;
  }

  return { origin, newDevice, stop: () => service.close() };
}
