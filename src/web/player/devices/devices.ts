import { createStore } from "../../lib/store.ts";

export interface Device {
  id: string;
  name: string;
  type: "headphones" | "speaker" | "unknown";
  connected: boolean;
  /** A percentage, from a device that tells it. */
  battery?: number;
}

export const hasBluetooth = () => "bluetooth" in navigator;

/** What the listener has picked in the browser's chooser since the page was opened. */
export const devices = createStore<Device[]>([]);

export function updateDevice(id: string, change: Partial<Device>): void {
  devices.set(devices.get().map((device) => (device.id === id ? { ...device, ...change } : device)));
}

export function typeOf(name: string): Device["type"] {
  if (/speaker|soundlink|boom|flip|charge|srs-|pill/i.test(name)) return "speaker";
  return /pods|buds|head|ear|beats|quietcomfort|w[hf]-|tune/i.test(name) ? "headphones" : "unknown";
}
