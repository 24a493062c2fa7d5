// Web Bluetooth reads a device's data, and can't carry sound. That goes by the audio output of the same name.

import { t } from "../../../contract/words.ts";
import { toast } from "../../lib/toast.ts";
import { chooseOutput, chosenOutput, expectedHeadset, isNamedAfter, listOutputs } from "../output.ts";
import { type Device, devices, typeOf, updateDevice } from "./devices.ts";

const BATTERY = "battery_service";
const AUDIO_SINK = 0x110b;
// not-text: matched against devices' names
const BRANDS = ["AirPods", "Beats", "Bose", "JBL", "Sony"];

const found = new Map<string, BluetoothDevice>();

const complain = (title: string, description: string) => toast({ title, description, destructive: true });

function linkTo({ id }: Device): BluetoothRemoteGATTServer {
  const link = found.get(id)?.gatt;
  if (!link) throw new Error("Device not found");
  return link;
}

async function outputOf(name: string): Promise<string | undefined> {
  const outputs = await listOutputs();
  return outputs.find((output) => output.deviceId !== "default" && isNamedAfter(output, name))?.deviceId;
}

/** One device is connected at a time, so a lost link leaves none. */
function noteLinkLost({ id, name }: Device): void {
  if (!devices.get().some((device) => device.id === id && device.connected)) return;
  devices.set(devices.get().map((device) => ({ ...device, connected: false, battery: undefined })));
  expectedHeadset.set(null);
  toast({ title: t("Disconnected"), description: t("{name} is no longer connected.", { name }) });
}

function remember(picked: BluetoothDevice): void {
  if (found.has(picked.id)) return;
  const name = picked.name || t("Unnamed device");
  const device = { id: picked.id, name, type: typeOf(name), connected: false };
  found.set(picked.id, picked);
  devices.set([...devices.get(), device]);
  picked.addEventListener("gattserverdisconnected", () => noteLinkLost(device));
}

export async function scan(): Promise<void> {
  const filters = [
    { services: [BATTERY] },
    { services: [AUDIO_SINK] },
    ...BRANDS.map((namePrefix) => ({ namePrefix })),
  ];
  try {
    remember(await navigator.bluetooth.requestDevice({ filters, optionalServices: [BATTERY] }));
    toast({
      title: t("Bluetooth Scan Complete"),
      description: t("Found available devices. Select one to connect."),
    });
  } catch (error) {
    // Closing the chooser and having no adapter are the same kind of error, told apart only by their words.
    if (error instanceof Error && /cancel/i.test(error.message)) return;
    complain(
      t("Bluetooth Scan Failed"),
      t("Make sure Bluetooth is enabled and your device is discoverable."),
    );
  }
}

async function followBattery(link: BluetoothRemoteGATTServer): Promise<void> {
  const service = await link.getPrimaryService(BATTERY);
  const level = await service.getCharacteristic("battery_level");
  const show = () => link.connected && updateDevice(link.device.id, { battery: level.value?.getUint8(0) });
  level.addEventListener("characteristicvaluechanged", show);
  await level.readValue();
  if (level.properties.notify) await level.startNotifications();
}

export async function disconnect(device: Device): Promise<void> {
  try {
    linkTo(device).disconnect();
  } catch {
    return complain(t("Disconnect Failed"), t("Could not disconnect from the device."));
  }
  if (chosenOutput.get() === (await outputOf(device.name))) await chooseOutput("");
}

export async function connect(device: Device): Promise<void> {
  for (const other of devices.get().filter(({ connected }) => connected)) await disconnect(other);
  try {
    const link = await linkTo(device).connect();
    updateDevice(device.id, { connected: true });
    // Many headphones tell no battery level.
    followBattery(link).catch(() => {});
  } catch {
    return complain(t("Connection Failed"), t("Could not connect to the selected device."));
  }
  expectedHeadset.set(device.name);
  const output = await outputOf(device.name);
  const description =
    output && (await chooseOutput(output))
      ? t("Sound now goes to {name}.", { name: device.name })
      : t("To hear sound on {name}, pair it in your system's settings too.", { name: device.name });
  toast({ title: t("Connected Successfully"), description });
}
