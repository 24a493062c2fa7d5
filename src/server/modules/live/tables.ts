import type { Generated, Selectable } from "kysely";
import type { EndReason, RecordingState, StreamStatus } from "../../../contract/live.ts";
import type { TitlePhrase } from "../../platform/titles.ts";

interface StreamsTable {
  id: Generated<number>;
  userId: number;
  title: string;
  titlePhrase: TitlePhrase | null;
  description: Generated<string>;
  battleId: number | null;
  ticketPrice: Generated<number>;
  secret: string;
  status: Generated<StreamStatus>;
  onAir: Generated<boolean>;
  hasWebrtc: Generated<boolean>;
  slowSeconds: Generated<number>;
  views: Generated<number>;
  likes: Generated<number>;
  popularity: Generated<number>;
  recording: Generated<RecordingState>;
  earlierBytes: Generated<number>;
  connection: string | null;
  connectionBytes: Generated<number>;
  thumbnailAt: Date | null;
  replayId: number | null;
  removed: Generated<boolean>;
  endReason: EndReason | null;
  /** What the moderator who ended it told its owner. */
  stopReason: string | null;
  createdAt: Generated<Date>;
  startedAt: Date | null;
  offAirAt: Date | null;
  endedAt: Date | null;
}
export type StreamRow = Selectable<StreamsTable>;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    streams: StreamsTable;
    tickets: {
      /** How many its buyer had bought for this stream before. */
      serial: Generated<number>;
      streamId: number;
      userId: number;
      paid: Generated<boolean>;
      refunded: Generated<boolean>;
      /** The part of its refund that waits for the streamer to pay their debt. */
      owed: Generated<number>;
      createdAt: Generated<Date>;
    };
    streamLikes: { streamId: number; userId: number };
  }
}
