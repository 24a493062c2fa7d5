import type { NewMessage } from "../../../contract/api/messages.ts";
import { api } from "../../lib/api.ts";

export const sendMessage = (username: string, body: NewMessage) =>
  api("POST /api/conversations/with/:username/messages", { params: { username }, body });
