// The site's one music player. It lives outside React, so a track plays on from page to page.
import type { Track } from "../../../contract/api/music.ts";
import { t } from "../../../contract/words.ts";
import { muteEverything } from "../../lib/controls.ts";
import { createStore } from "../../lib/store.ts";
import { toast } from "../../lib/toast.ts";
import { isFeedMuted } from "../../player/feed-playback.tsx";
import { announceOutput } from "../../player/output.ts";
import { currentTrack } from "./current-track.ts";

export const isPlaying = createStore(false);
export const playedSeconds = createStore(0);

let player: HTMLAudioElement | undefined;

/** One thing is heard at a time, so the music gives way to any clip or post that makes a sound. */
function giveWay({ target }: Event): void {
  const isOther = target instanceof HTMLMediaElement && target !== player;
  if (isOther && !target.muted && !target.paused) player?.pause();
}

function silenceOthers(): void {
  isFeedMuted.set(true);
  for (const audio of document.querySelectorAll("audio")) if (audio !== player) audio.pause();
}

function reportFailure(): void {
  stopMusic();
  toast({
    title: t("Couldn't play that track"),
    description: t("It may have been removed, or you may be offline."),
    destructive: true,
  });
}

/** It is put in the document, where the chosen output and other players can find it. */
function createPlayer(): HTMLAudioElement {
  const audio = document.body.appendChild(new Audio());
  audio.onplay = () => {
    isPlaying.set(true);
    silenceOthers();
  };
  audio.onpause = () => isPlaying.set(false);
  audio.ontimeupdate = () => playedSeconds.set(audio.currentTime);
  audio.onerror = reportFailure;
  for (const type of ["play", "volumechange"]) document.addEventListener(type, giveWay, { capture: true });
  return audio;
}

/** For the lock screen and a headset's display. */
function describeToSystem(track: Track | null): void {
  if (!("mediaSession" in navigator)) return;
  const artwork = track?.thumbnail ? [{ src: track.thumbnail }] : [];
  navigator.mediaSession.metadata =
    track && new MediaMetadata({ title: track.title, artist: track.artist, artwork });
}

/** Resolves to whether it began to play. */
export async function playTrack(track: Track): Promise<boolean> {
  // Battles and ads keep their own sound switches.
  muteEverything();
  player ??= createPlayer();
  if (currentTrack.get()?.id !== track.id) {
    player.src = track.url;
    playedSeconds.set(0);
  }
  currentTrack.set(track);
  describeToSystem(track);
  try {
    await player.play();
  } catch {
    // It was paused or replaced while loading, or it failed, which `onerror` reports.
    return false;
  }
  announceOutput();
  return true;
}

export const pauseMusic = () => player?.pause();

export function seekMusic(seconds: number): void {
  playedSeconds.set(seconds);
  if (player) player.currentTime = seconds;
}

export function stopMusic(): void {
  player?.removeAttribute("src");
  player?.load();
  isPlaying.set(false);
  currentTrack.set(null);
  describeToSystem(null);
}
