// The manual, in answers short enough to be spoken. Give each new feature a topic.

import type { Settings } from "../../../platform/settings.ts";
import { rankByCues } from "../words.ts";
import { ACCOUNT_HELP } from "./help-account.ts";
import { BATTLE_HELP } from "./help-battles.ts";
import { DATA_HELP } from "./help-data.ts";
import { moneyHelp } from "./help-money.ts";
import { SHARING_HELP } from "./help-sharing.ts";

export interface HelpTopic {
  /** The words that people ask with; see `rankByCues`. */
  cues: string;
  reply: string;
  link: { label: string; path: string };
}

export function findHelp(settings: Settings, question: string): HelpTopic[] {
  return rankByCues(
    [...BATTLE_HELP, ...moneyHelp(settings), ...ACCOUNT_HELP, ...DATA_HELP, ...SHARING_HELP],
    question,
  );
}
