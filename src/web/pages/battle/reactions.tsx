import { useRef } from "react";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { reactionSignal, SIDES, type Side, VOTE_TYPES, type VoteType } from "../../../contract/battles.ts";
import { useArena } from "../../features/arenas/index.ts";
import { api } from "../../lib/api.ts";
import { useTopic } from "../../lib/push.ts";
import { type Floater, FloatingSticker, MAX_PER_UPDATE, useFloaters } from "../../ui/Floaters.tsx";
import { REACTION_STICKERS } from "../../ui/reaction-stickers.ts";

interface Reaction {
  side: Side;
  type: VoteType;
}

export interface Reactions {
  floaters: Floater<Reaction>[];
  /** On this screen only. */
  float(side: Side, type: VoteType): void;
  /** On everyone's. */
  react(side: Side, type: VoteType): void;
}

/** `showsCrowd` is false while the reader has paused the page's motion. */
export function useReactions(battle: Battle, showsCrowd: boolean): Reactions {
  const arena = useArena(battle.arena);
  const { floaters, launch } = useFloaters<Reaction>(arena.emojiSeconds);
  /** This reader's own reactions come back in a push, and have floated already. */
  const awaitedEchoes = useRef(new Map<string, number>());
  const float = (side: Side, type: VoteType) => launch({ side, type });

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

export function FloatingEmoji({ battle, floaters }: { battle: Battle; floaters: Floater<Reaction>[] }) {
  const arena = useArena(battle.arena);
  const { emojiSeconds, scattersEmoji } = arena;
  return (
    <div
      aria-hidden
      className="pointer-events-none absolute inset-x-(--gutter) top-0 bottom-48 z-10 lg:bottom-20"
    >
      {floaters.map(({ id, side, type, x, y }) => (
        <FloatingSticker
          key={id}
          reaction={type}
          sticker={REACTION_STICKERS[type]}
          seconds={emojiSeconds}
          start={{
            [side]: scattersEmoji ? `${x * 40}%` : `${x * 2}rem`,
            bottom: scattersEmoji ? `${y * 45}%` : `${y}rem`,
          }}
        />
      ))}
    </div>
  );
}
