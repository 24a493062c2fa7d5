import { useRef, useState } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { reactionSignal, SIDES, type Side, VOTE_TYPES, type VoteType } from "../../../../contract/battles.ts";
import { api } from "../../../lib/api.ts";
import { useReducedMotion } from "../../../lib/media-query.ts";
import { useTopic } from "../../../lib/push.ts";
import { Sticker } from "../../../ui/Sticker.tsx";
import { REACTION_STICKERS } from "../sides.ts";
import { THEMES } from "../themes.ts";

/** A crowd can send thousands. A few of each kind per update show the mood and leave the clips visible. */
const MAX_PER_UPDATE = 3;
const MAX_ON_SCREEN = 36;

interface Floater {
  id: number;
  side: Side;
  type: VoteType;
  /** From 0 to 1, across and up the area where emoji may start. */
  x: number;
  y: number;
}

export interface Reactions {
  floaters: Floater[];
  /** On this screen only. */
  float(side: Side, type: VoteType): void;
  /** On everyone's. */
  react(side: Side, type: VoteType): void;
}

/** `showsCrowd` is false while the reader has paused the page's motion. */
export function useReactions(battle: Battle, showsCrowd: boolean): Reactions {
  const [floaters, setFloaters] = useState<Floater[]>([]);
  const nextId = useRef(0);
  /** This reader's own reactions come back in a push, and have floated already. */
  const awaitedEchoes = useRef(new Map<string, number>());
  const reducedMotion = useReducedMotion();

  function float(side: Side, type: VoteType) {
    if (reducedMotion) return;
    const floater = { id: nextId.current++, side, type, x: Math.random(), y: Math.random() };
    setFloaters((current) => [...current.slice(1 - MAX_ON_SCREEN), floater]);
    const remove = () => setFloaters((current) => current.filter((other) => other !== floater));
    setTimeout(remove, THEMES[battle.arena].emojiSeconds * 1000);
  }

  function expectEchoes(signal: string, change: number) {
    awaitedEchoes.current.set(signal, Math.max(0, (awaitedEchoes.current.get(signal) ?? 0) + change));
  }

  useTopic(`battle:${battle.id}`, ({ signals }) => {
    for (const side of SIDES) {
      for (const type of VOTE_TYPES) {
        const signal = reactionSignal(side, type);
        const count = signals[signal] ?? 0;
        const fromOthers = count - (awaitedEchoes.current.get(signal) ?? 0);
        expectEchoes(signal, -count);
        for (let n = 0; showsCrowd && n < Math.min(fromOthers, MAX_PER_UPDATE); n++) float(side, type);
      }
    }
  });

  function react(side: Side, type: VoteType) {
    const signal = reactionSignal(side, type);
    float(side, type);
    expectEchoes(signal, 1);
    // A lost reaction isn't worth an error message.
    api("POST /api/battles/:id/reactions", { params: { id: battle.id }, body: { side, type } }).catch(() =>
      expectEchoes(signal, -1),
    );
  }

  return { floaters, float, react };
}

export function FloatingEmoji({ battle, floaters }: { battle: Battle; floaters: Floater[] }) {
  const { emojiSeconds, scattersEmoji } = THEMES[battle.arena];
  return (
    <div
      aria-hidden
      className="pointer-events-none absolute inset-x-(--gutter) top-0 bottom-48 z-10 lg:bottom-20"
    >
      {floaters.map(({ id, side, type, x, y }) => (
        <span
          key={id}
          data-reaction={type}
          className="absolute w-9 animate-float lg:w-11"
          style={{
            [side]: scattersEmoji ? `${x * 40}%` : `${x * 2}rem`,
            bottom: scattersEmoji ? `${y * 45}%` : `${y}rem`,
            animationDuration: `${emojiSeconds}s`,
          }}
        >
          <Sticker name={REACTION_STICKERS[type]} bare className="w-full" />
        </span>
      ))}
    </div>
  );
}
