// What the things on screen can be told to do. Features offer controls here, and the voice assistant uses them.
import { type RefObject, useEffect, useEffectEvent } from "react";
import type { Side } from "../../contract/battles.ts";

export interface ProposedVote {
  /** Names the battle, the round and the entry, so that a "yes" can't land on any other. */
  key: string;
  question: string;
  cast(): Promise<string>;
}

/** The strings that they return are said to the user. */
export interface Controls {
  next?(): string | Promise<string>;
  like?(): string;
  setMuted?(isMuted: boolean): void;
  /** For a sound that "mute" stops, but "unmute" doesn't start. */
  silence?(): void;
  proposeVote?(side: Side): ProposedVote | { refusal: string };
}

interface Offer {
  element(): Element | null;
  controls(): Controls;
}

const offers = new Set<Offer>();

/** Offers controls for as long as the caller is mounted. With no `ref` they belong to the whole page. */
export function useControls(controls: Controls, ref?: RefObject<Element | null>): void {
  const latest = useEffectEvent(() => controls);
  useEffect(() => {
    const offer = { element: () => (ref ? ref.current : document.body), controls: () => latest() };
    offers.add(offer);
    return () => void offers.delete(offer);
  }, [ref]);
}

/** A dialog turns the pointer off for all that lies behind it. What can't be tapped isn't in front. */
const isCovered = (element: Element) =>
  element.closest("[inert]") !== null || getComputedStyle(element).pointerEvents === "none";

/** How far it is from the middle of the screen, or null when it is covered or mostly out of sight. */
function distanceOf(element: Element | null): number | null {
  if (!element || isCovered(element)) return null;
  const { top, bottom, height } = element.getBoundingClientRect();
  const middle = window.innerHeight / 2;
  const distance = Math.max(0, top - middle, middle - bottom);
  const shown = Math.min(bottom, window.innerHeight) - Math.max(top, 0);
  return distance === 0 || shown > height / 2 ? distance : null;
}

/** This control of whatever the user is looking at. */
export function controlInFront<Name extends keyof Controls>(name: Name): Controls[Name] | undefined {
  const inSight = [...offers].flatMap((offer) => {
    const control = offer.controls()[name];
    const distance = control ? distanceOf(offer.element()) : null;
    return distance === null ? [] : [{ control, distance }];
  });
  return inSight.sort((one, other) => one.distance - other.distance)[0]?.control;
}

/** This control of everything on the page, in sight or not. */
function everyControl<Name extends keyof Controls>(name: Name): NonNullable<Controls[Name]>[] {
  return [...offers].flatMap((offer) => offer.controls()[name] ?? []) as NonNullable<Controls[Name]>[];
}

/** Everything, since a clip that has scrolled away may still be heard. Returns whether there was anything. */
export function muteEverything(): boolean {
  const [players, sounds] = [everyControl("setMuted"), everyControl("silence")];
  for (const setMuted of players) setMuted(true);
  for (const silence of sounds) silence();
  return players.length + sounds.length > 0;
}
