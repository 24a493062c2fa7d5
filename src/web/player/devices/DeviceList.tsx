import { Bluetooth, BluetoothSearching, Headphones, Speaker } from "lucide-react";
import { useTransition } from "react";
import { t } from "../../../contract/words.ts";
import { Button } from "../../ui/Button.tsx";
import { connect, disconnect, scan } from "./bluetooth.ts";
import { type Device, devices, hasBluetooth } from "./devices.ts";

const ICONS = { headphones: Headphones, speaker: Speaker, unknown: Bluetooth };

function stateOf({ connected, battery }: Device): string {
  if (!connected) return t("Not connected");
  return battery === undefined ? t("Connected") : t("Connected · Battery {battery}%", { battery });
}

function DeviceRow({ device }: { device: Device }) {
  const [isBusy, start] = useTransition();
  const Icon = ICONS[device.type];
  const change = device.connected ? disconnect : connect;
  return (
    <li className="flex items-center gap-3 rounded-thumb bg-surface p-3">
      <Icon className="text-xl" />
      <div className="min-w-0 flex-1">
        <bdi className="block truncate font-bold">{device.name}</bdi>
        <p role="status" className="text-sm text-muted">
          {stateOf(device)}
        </p>
      </div>
      <Button
        small
        variant={device.connected ? "outline" : "solid"}
        busy={isBusy}
        onClick={() => start(() => change(device))}
      >
        {device.connected ? t("Disconnect") : t("Connect")}
      </Button>
    </li>
  );
}

export function DeviceList() {
  const known = devices.use();
  const [isScanning, start] = useTransition();
  return (
    <section className="flex flex-col gap-3 border-t border-line pt-4">
      <div className="flex flex-col gap-1">
        <h3 className="font-bold">{t("Bluetooth")}</h3>
        {!known.some(({ connected }) => connected) && <p>{t("No Bluetooth device connected")}</p>}
        <p className="text-sm text-muted">
          {hasBluetooth()
            ? t(
                "Connecting shows a device's battery, and sends the sound there if your system has it paired.",
              )
            : t("This browser can't look for Bluetooth devices. Pair yours in your system's settings.")}
        </p>
      </div>
      <ul className="flex flex-col gap-2 empty:hidden">
        {known.map((device) => (
          <DeviceRow key={device.id} device={device} />
        ))}
      </ul>
      <Button variant="soft" disabled={!hasBluetooth()} busy={isScanning} onClick={() => start(scan)}>
        {!isScanning && <BluetoothSearching />}
        {isScanning ? t("Scanning...") : t("Scan for devices")}
      </Button>
    </section>
  );
}
