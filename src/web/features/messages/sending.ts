import type { NewMessage } from "../../../contract/api/messages.ts";
import { api } from "../../lib/api.ts";
import { refresh } from "../../lib/queries.ts";

export const refreshConversations = () => refresh("/api/conversations");

export const sendMessage = (username: string, body: NewMessage) =>
  api("POST /api/conversations/with/:username/messages", { params: { username }, body });
