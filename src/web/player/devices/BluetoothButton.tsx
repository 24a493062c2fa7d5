import { clsx } from "clsx";
import { Bluetooth, BluetoothConnected } from "lucide-react";
import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { lazyNamed } from "../../lib/lazy.tsx";
import { Button } from "../../ui/Button.tsx";
import { devices, hasBluetooth } from "./devices.ts";

const SoundDialog = lazyNamed("SoundDialog", () => import("./SoundDialog.tsx"));

/** Dimmed in a browser with no Bluetooth, where it still leads to the output picker. */
export function BluetoothButton() {
  const [isOpen, setOpen] = useState(false);
  const isConnected = devices.use().some(({ connected }) => connected);
  return (
    <>
      <Button
        variant="plain"
        small
        data-tip={t("Bluetooth and sound output")}
        className={clsx("gap-1! px-2!", !hasBluetooth() && "font-semibold text-muted!")}
        onClick={() => setOpen(true)}
      >
        {isConnected ? <BluetoothConnected className="text-link" /> : <Bluetooth />}
        {isConnected ? t("Connected") : t("Connect")}
      </Button>
      {isOpen && <SoundDialog onClose={() => setOpen(false)} />}
    </>
  );
}
