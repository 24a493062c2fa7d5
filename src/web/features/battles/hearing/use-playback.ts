// Whether a battle's clips play, which of the two is heard, and which fills a phone's frame.
import { useState } from "react";
import { isDeleted } from "../../../../contract/accounts.ts";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { clipOf } from "../../../../contract/battle-clips.ts";
import type { Side } from "../../../../contract/battles.ts";
import { useIsDesktop } from "../../../lib/media-query.ts";
import { type Autoplay, useAutoplay } from "../../../ui/autoplay.tsx";
import { useMe } from "../../accounts/index.ts";
import { afterEnd, afterSwipe, drawSide, firstTurn, type Turn } from "./turns.ts";

/** The reader's choices, which in a feed carry over from one battle to the next. */
export interface Listening extends Autoplay {
  hasSound: boolean;
  setSound(hasSound: boolean): void;
}

export function useListening(startsByItself?: boolean): Listening {
  const autoplay = useAutoplay(startsByItself);
  const [hasSound, keepSound] = useState(false);
  function setSound(wanted: boolean) {
    keepSound(wanted);
    if (wanted) autoplay.setPlaying(true);
  }
  return { ...autoplay, hasSound, setSound };
}

export interface Playback extends Listening {
  audible: Side | null;
  /** The side that fills the frame. */
  large: Side | null;
  /** Random, so nothing that the server renders may depend on it. */
  first: Side;
  /** Whether both sides have something to hear. */
  takesTurns: boolean;
  listenTo(side: Side): void;
  endTurn(): void;
  swipe(by: 1 | -1): void;
  showBoth(): void;
}

function canBeHeard(battle: Battle, entry: Entry, myId?: number): boolean {
  if (isDeleted(entry) || entry.removed) return false;
  // An entrant who heard their own stream would feed it back into their microphone.
  const isOthersStream = Boolean(entry.streamId) && entry.ready && entry.userId !== myId;
  return Boolean(clipOf(battle, entry)?.url) || isOthersStream;
}

/** `isWaiting` is for a feed's next battle: it is laid out as it will begin, and stays silent. */
export function usePlayback(battle: Battle, shared?: Listening, isWaiting = false): Playback {
  const own = useListening();
  const listening = shared ?? own;
  const [me, isDesktop] = [useMe(), useIsDesktop()];
  const hearable = battle.entries.filter((entry) => canBeHeard(battle, entry, me?.id));
  const takesTurns = hearable.length === 2;

  // A round with new clips gets a new hearing, and a new draw.
  const clips = battle.entries.map((entry) => clipOf(battle, entry)?.id).join();
  const [turn, keep] = useState(() => ({ ...firstTurn(drawSide()), clips }));
  const setTurn = (next: Turn) => keep({ ...next, clips });
  if (turn.clips !== clips) setTurn(firstTurn(drawSide()));

  const speaker = takesTurns ? turn.side : hearable[0]?.side;
  const audible = (listening.hasSound && speaker) || null;
  return {
    ...listening,
    audible: isWaiting ? null : audible,
    large: takesTurns && turn.isAlone && !isDesktop ? audible : null,
    first: turn.first,
    takesTurns,
    setSound(wanted) {
      if (wanted && !listening.hasSound && !turn.isAlone) setTurn(firstTurn(turn.first));
      listening.setSound(wanted);
    },
    listenTo(side) {
      setTurn(listening.hasSound ? { ...turn, side, isAlone: true } : firstTurn(side));
      listening.setSound(true);
    },
    endTurn: () => setTurn(afterEnd(turn)),
    swipe: (by) => setTurn(afterSwipe(turn, by)),
    showBoth: () => setTurn({ ...turn, isAlone: false }),
  };
}
