/** Park and Miller's generator, started well away from its small first values. */
export function seeded(seed: number): () => number {
  let state = 1 + ((seed * 2_654_435_761) % 2_147_483_646);
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
