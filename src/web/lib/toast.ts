import { createStore } from "./store.ts";

export interface Toast {
  title: string;
  description?: string;
  destructive?: boolean;
  /** A next step, which must be on offer elsewhere too. */
  link?: { label: string; to: string };
}

/** One at a time: a new toast replaces the last. */
export const currentToast = createStore<(Toast & { id: number }) | null>(null);

let nextId = 0;

export function toast(content: Toast): void {
  currentToast.set({ ...content, id: nextId++ });
}
