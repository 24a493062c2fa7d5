const uuid = (short) => `0000${short}-0000-1000-8000-00805f9b34fb`;
const address = "09:09:09:09:09:09";

/** Headphones with a battery, in Chromium's own emulation. The page's chooser picks them. */
export async function emulateHeadphones(page, { name, battery }) {
  const radio = await page.context().browser().newBrowserCDPSession();
  const send = (command, details) => radio.send(`BluetoothEmulation.${command}`, details);
  const headphones = { refuses: false, dropLink: () => send("simulateGATTDisconnection", { address }) };

  await send("enable", { state: "powered-on", leSupported: true });
  await send("simulatePreconnectedPeripheral", {
    address,
    name,
    manufacturerData: [],
    knownServiceUuids: [uuid("180f")],
  });
  const { serviceId } = await send("addService", { address, serviceUuid: uuid("180f") });
  await send("addCharacteristic", {
    serviceId,
    characteristicUuid: uuid("2a19"),
    properties: { read: true },
  });
  radio.on("BluetoothEmulation.gattOperationReceived", ({ type }) =>
    send("simulateGATTOperationResponse", { address, type, code: headphones.refuses ? 8 : 0 }),
  );
  radio.on("BluetoothEmulation.characteristicOperationReceived", ({ characteristicId, type }) => {
    const data = Buffer.from([battery]).toString("base64");
    return send("simulateCharacteristicOperationResponse", { characteristicId, type, code: 0, data });
  });

  const chooser = await page.context().newCDPSession(page);
  const answered = new Set();
  await chooser.send("DeviceAccess.enable");
  chooser.on("DeviceAccess.deviceRequestPrompted", ({ id, devices: [device] }) => {
    // A prompt is announced again for each change in its list, and answering one twice crashes the browser.
    if (!device || answered.has(id)) return;
    answered.add(id);
    return chooser.send("DeviceAccess.selectPrompt", { id, deviceId: device.id });
  });
  return headphones;
}
