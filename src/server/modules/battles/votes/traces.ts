/** Where a vote came from, as keyed hashes. */
export interface Traces {
  networkHash: string;
  blockHash: string;
  deviceHash: string | null;
  agentHash: string;
}

export type StoredTraces = Record<keyof Traces, string | null>;

export const NO_TRACES: StoredTraces = {
  networkHash: null,
  blockHash: null,
  deviceHash: null,
  agentHash: null,
};
export const TRACES = Object.keys(NO_TRACES) as (keyof Traces)[];
