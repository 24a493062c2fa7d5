// The age format (age-encryption.org/v1), so that a backup can be opened without Versus.
import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { ReadableStream } from "node:stream/web";
import { errorCode, OperatorError } from "../errors.ts";

export type Chunks = AsyncIterable<Uint8Array>;

const AGE_INTRO = "age-encryption.org/";

/** Refuses a key that was mistyped, which its checksum shows. */
export async function encrypterFor(recipients: string[]) {
  const encrypter = new (await import("age-encryption")).Encrypter();
  try {
    for (const recipient of recipients) encrypter.addRecipient(recipient);
  } catch {
    throw new OperatorError("BACKUP_AGE_RECIPIENT holds a mistyped key: copy it again.");
  }
  return encrypter;
}

export async function encrypted(chunks: Chunks, recipients: string[]): Promise<Chunks> {
  return (await encrypterFor(recipients)).encrypt(ReadableStream.from(chunks));
}

/** The secret keys in a file that `age-keygen` wrote. */
export async function readIdentities(file: string): Promise<string[]> {
  const content = await readFile(file, "utf8").catch((error) => {
    throw new OperatorError(`${file} can't be read (${errorCode(error)}).`);
  });
  const identities = content.match(/^AGE-SECRET-KEY-\S+/gm);
  if (!identities) throw new OperatorError(`${file} holds no line that starts with AGE-SECRET-KEY-.`);
  return identities;
}

async function decrypted(file: string, size: number, identities: string[]) {
  function refuse(error: Error): never {
    if (errorCode(error)) throw error;
    throw new OperatorError(`${file} is damaged, or was encrypted to another key (${error.message}).`);
  }
  const decrypter = new (await import("age-encryption")).Decrypter();
  try {
    for (const identity of identities) decrypter.addIdentity(identity);
    const plain = await decrypter.decrypt(Readable.toWeb(createReadStream(file)));
    const chunks = async function* () {
      try {
        yield* plain;
      } catch (error) {
        refuse(error as Error);
      }
    };
    return { size: plain.size(size), chunks: chunks() };
  } catch (error) {
    return refuse(error as Error);
  }
}

/** A file's content and its size. One that is encrypted is opened as it is read, and never written down. */
export async function openPlain(
  file: string,
  identities: string[],
): Promise<{ size: number; chunks: Chunks }> {
  const { size } = await stat(file);
  const intro = await text(createReadStream(file, { end: AGE_INTRO.length - 1 }));
  if (intro !== AGE_INTRO) return { size, chunks: createReadStream(file) };
  if (identities.length > 0) return decrypted(file, size, identities);
  throw new OperatorError(`${file} is encrypted: name the file that holds its secret key with --identity.`);
}
