import { randomInt } from "node:crypto";

/** Crockford's base 32, which leaves out the letters that are misread when copied by hand. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

function group(): string {
  const bits = randomInt(2 ** 20);
  const letter = (shift: number) => ALPHABET.charAt((bits >> shift) % ALPHABET.length);
  return letter(15) + letter(10) + letter(5) + letter(0);
}

/** 80 random bits, such as `7K4Q-92MD-X0TB-5HRA`. It says nothing of the voter, the choice or the time. */
export const newReceipt = () => `${group()}-${group()}-${group()}-${group()}`;
