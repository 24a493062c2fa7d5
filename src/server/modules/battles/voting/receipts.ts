import { randomInt } from "node:crypto";

/** Crockford's base 32, which leaves out the letters that are misread when copied by hand. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

const group = () => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");

/** 80 random bits, such as `7K4Q-92MD-X0TB-5HRA`. It says nothing of the voter, the choice or the time. */
export function newReceipt(): string {
  return Array.from({ length: 4 }, group).join("-");
}
