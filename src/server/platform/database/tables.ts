/** Every table, by name. Each module adds its own to this interface in its `tables.ts`. */
export interface Tables {
  presence: { topic: string; processId: string; watchers: number; expiresAt: Date };
}
