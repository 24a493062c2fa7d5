/** Where the two limits cross, the lower one wins. */
export const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(value, max));
