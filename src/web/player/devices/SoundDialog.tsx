import { t } from "../../../contract/words.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { DeviceList } from "./DeviceList.tsx";
import { OutputPicker } from "./OutputPicker.tsx";

export function SoundDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("Headphones and speakers")} onClose={onClose}>
      <OutputPicker />
      <DeviceList />
    </Dialog>
  );
}
