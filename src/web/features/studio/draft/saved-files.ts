// A draft's files, kept in the browser's database. A take is saved a piece at a time, while it is recorded.
import * as saved from "idb-keyval";
import { draftPieces } from "../../../lib/kept-files.ts";
import { quietly } from "../../media/index.ts";
import { KEPT_MS } from "./model.ts";

const keysWhere = async (isWanted: (id: string) => boolean) =>
  (await saved.keys<[id: string, index: number]>(draftPieces)).filter(([id]) => isWanted(id));

const forgetWhere = (isUnwanted: (id: string) => boolean) =>
  quietly(async () => saved.delMany(await keysWhere(isUnwanted), draftPieces));

export const savePiece = (id: string, index: number, piece: Blob) =>
  quietly(() => saved.set([id, index], piece, draftPieces));

/** As far as its pieces run without a gap, which a full device can leave. */
export function loadFile(id: string): Promise<Blob | undefined> {
  return quietly(async () => {
    const keys = (await keysWhere((each) => each === id)).filter(([, index], at) => index === at);
    const pieces = (await saved.getMany<Blob>(keys, draftPieces)).filter((piece) => piece !== undefined);
    return pieces[0] && new Blob(pieces, { type: pieces[0].type });
  });
}

export const forgetFile = (id: string) => forgetWhere((each) => each === id);

export const sweepFiles = () => forgetWhere((id) => Date.now() - Number.parseInt(id, 10) > KEPT_MS);
