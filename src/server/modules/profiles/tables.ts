declare module "../../platform/database/tables.ts" {
  interface Tables {
    profiles: { userId: number; bio: string };
  }
}

export {};
