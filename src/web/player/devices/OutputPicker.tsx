import { useEffect, useState } from "react";
import { t } from "../../../contract/words.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { SelectField } from "../../ui/Field.tsx";
import { ErrorPanel } from "../../ui/States.tsx";
import { canChooseOutput, chooseOutput, chosenOutput, listOutputs } from "../output.ts";

const SYSTEM = { value: "", label: t("System default") };

/** The microphone is opened only for the permission, and closed at once. */
async function revealNames(): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  for (const track of stream.getTracks()) track.stop();
}

function Picker() {
  const chosen = chosenOutput.use();
  const [outputs, setOutputs] = useState<MediaDeviceInfo[]>();
  const [wasRefused, setRefused] = useState(false);

  useEffect(() => {
    const load = () => void listOutputs().then(setOutputs);
    load();
    navigator.mediaDevices.addEventListener("devicechange", load);
    return () => navigator.mediaDevices.removeEventListener("devicechange", load);
  }, []);

  const named = (outputs ?? []).filter(({ deviceId }) => deviceId !== "default");
  const options = [SYSTEM, ...named.map(({ deviceId, label }) => ({ value: deviceId, label }))];

  async function choose(id: string) {
    const description = options.find(({ value }) => value === id)?.label;
    if (await chooseOutput(id)) toast({ title: t("Audio Device Connected"), description });
  }

  async function reveal() {
    await revealNames().catch(() => {});
    const revealed = await listOutputs();
    setOutputs(revealed);
    setRefused(revealed.length === 0);
  }

  const areHidden = outputs?.length === 0;
  return (
    <>
      <SelectField
        name="output"
        label={t("Play music and clips on")}
        hint={
          areHidden &&
          t("Browsers list outputs only to a page that may use the microphone. Nothing is recorded.")
        }
        value={chosen}
        options={options}
        onChange={choose}
      />
      {wasRefused && (
        <ErrorPanel message={t("The browser listed no outputs. Check this site's microphone permission.")} />
      )}
      {areHidden && (
        <Button variant="soft" onClick={reveal}>
          {t("Show my devices")}
        </Button>
      )}
    </>
  );
}

export function OutputPicker() {
  if (canChooseOutput) return <Picker />;
  return <p className="text-muted">{t("In this browser, sound goes wherever your system sends it.")}</p>;
}
