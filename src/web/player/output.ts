// Sends every sound of the site to the output that the listener chose.

import { t } from "../../contract/words.ts";
import { createSavedStore, createStore } from "../lib/store.ts";
import { toast } from "../lib/toast.ts";

const SYSTEM_DEFAULT = "";

/** A device's id, or empty for wherever the system sends sound. */
export const chosenOutput = createSavedStore("output", SYSTEM_DEFAULT);

/** The name of the Bluetooth device on which the listener expects to hear. */
export const expectedHeadset = createStore<string | null>(null);

export const canChooseOutput =
  !import.meta.env.SSR && "setSinkId" in HTMLMediaElement.prototype && "mediaDevices" in navigator;

/** Players that are not in the document, and so can't be found there. */
const detached = new Set<WeakRef<HTMLMediaElement>>();

function allPlayers(): HTMLMediaElement[] {
  const remembered = [...detached].flatMap((player) => player.deref() ?? []);
  return [...document.querySelectorAll<HTMLMediaElement>("audio, video"), ...remembered];
}

/** Browsers give no names or ids until the page may use the microphone. */
export async function listOutputs(): Promise<MediaDeviceInfo[]> {
  const devices = canChooseOutput ? await navigator.mediaDevices.enumerateDevices() : [];
  return devices.filter(({ kind, deviceId }) => kind === "audiooutput" && deviceId);
}

export const isNamedAfter = ({ label }: MediaDeviceInfo, name: string) =>
  label.toLowerCase().includes(name.toLowerCase());

function reportFallback(): void {
  toast({
    title: t("Bluetooth Playback Failed"),
    description: t("Falling back to device speakers"),
    destructive: true,
  });
}

function fallBack(): void {
  if (chosenOutput.get() === SYSTEM_DEFAULT) return;
  chooseOutput(SYSTEM_DEFAULT);
  reportFallback();
}

async function route(player: HTMLMediaElement): Promise<void> {
  const id = chosenOutput.get();
  if (!canChooseOutput || player.sinkId === id) return;
  await player.setSinkId(id).catch(() => id === chosenOutput.get() && fallBack());
}

/** For a player made with `new Audio()`. It follows every later choice too. */
export function routeToOutput(player: HTMLMediaElement): Promise<void> {
  for (const known of detached) if ((known.deref() ?? player) === player) detached.delete(known);
  detached.add(new WeakRef(player));
  return route(player);
}

/** Resolves to whether the device took the sound. */
export async function chooseOutput(id: string): Promise<boolean> {
  chosenOutput.set(id);
  // A player of our own tries the device even when the page has none.
  const audible = allPlayers().filter((player) => !player.muted);
  await Promise.all([new Audio(), ...audible].map(route));
  return chosenOutput.get() === id;
}

/** Says where a track that has just been started is heard, to someone who uses Bluetooth. */
export async function announceOutput(): Promise<void> {
  const name = expectedHeadset.get();
  const outputs = await listOutputs();
  const output = outputs.find(({ deviceId }) => deviceId === (chosenOutput.get() || "default"));
  // With no name to go by we don't know, and so say nothing.
  if (!output) return;
  // Nothing but their names links a Bluetooth device to an audio output.
  if (isNamedAfter(output, name ?? "bluetooth"))
    toast({ title: t("Playing on Bluetooth"), description: output.label });
  else if (name && chosenOutput.get() === SYSTEM_DEFAULT) reportFallback();
}

export function followChosenOutput(): void {
  if (!canChooseOutput) return;
  // Media events don't bubble, but they can be caught on their way down.
  for (const type of ["play", "volumechange"]) {
    document.addEventListener(
      type,
      ({ target }) => target instanceof HTMLMediaElement && !target.muted && route(target),
      { capture: true },
    );
  }
  navigator.mediaDevices.addEventListener("devicechange", async () => {
    const outputs = await listOutputs();
    if (!outputs.some(({ deviceId }) => deviceId === chosenOutput.get())) fallBack();
  });
}
