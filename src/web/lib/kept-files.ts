// The browser's databases of files. Each is named here, so that signing out misses none.
import { clear, createStore } from "idb-keyval";

export const unsentFiles = createStore("keyval-store", "keyval");
export const draftPieces = createStore("versus-studio", "pieces");

/** One that can't be opened doesn't spare the other. */
export const forgetKeptFiles = () =>
  Promise.allSettled([unsentFiles, draftPieces].map(async (store) => clear(store)));
