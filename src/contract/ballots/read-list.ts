import { JSONParser } from "@streamparser/json";
import { t } from "../words.ts";
import {
  type Ballot,
  ballotSchema,
  headSchema,
  LIST_FORMAT,
  type ListHead,
  NAMED_LIST_FORMAT,
  parseAs,
  RecountError,
} from "./shapes.ts";

/** Only ballots are let go as they are read, so whatever lies around them needs a limit. */
const MAX_BYTES_WITHOUT_BALLOT = 1024 * 1024;

const notAList = (reason: string) =>
  new RecountError(t("This isn't a Versus ballot list. {reason}", { reason }));

/** Other readers would see only the second, so they wouldn't be looking at what was counted. */
const twoLists = () => new RecountError(t('The list has "ballots" twice.'));

function headOf(document: unknown, streamed: unknown): ListHead {
  const { ballots, ...head } = Object(document);
  if (head.format !== LIST_FORMAT && head.format !== NAMED_LIST_FORMAT) {
    throw notAList(
      t('Its "format" should be "{listFormat}" or "{namedListFormat}".', {
        listFormat: LIST_FORMAT,
        namedListFormat: NAMED_LIST_FORMAT,
      }),
    );
  }
  if (!Array.isArray(ballots)) throw new RecountError(t('The list has no valid "ballots".'));
  if (streamed && streamed !== ballots) throw twoLists();
  return parseAs(headSchema, head, t("The list"));
}

/** Passes each ballot to `onBallot` and forgets it, so memory stays flat. Fields may come in any order. */
export async function readList(
  chunks: AsyncIterable<Uint8Array>,
  onBallot: (ballot: Ballot) => void,
): Promise<ListHead> {
  const parser = new JSONParser({ paths: ["$", "$.ballots.*"] });
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let document: unknown;
  let streamed: unknown;
  let ballotsRead = 0;
  let bytesRead = 0;
  let bytesKept = 0;

  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) document = value;
    if (stack.length === 0 || !Array.isArray(parent)) return;
    streamed ??= parent;
    if (streamed !== parent) throw twoLists();
    parent.pop();
    ballotsRead++;
    onBallot(parseAs(ballotSchema, value, t("Ballot {ballotsRead}", { ballotsRead })));
  };

  function decode(chunk: Uint8Array): string {
    try {
      return decoder.decode(chunk, { stream: true });
    } catch {
      throw notAList(t("It isn't UTF-8 text: unpack it, or download it again."));
    }
  }

  function parse(text: string): void {
    try {
      parser.write(text);
    } catch (error) {
      if (error instanceof RecountError) throw error;
      if (document !== undefined) throw notAList(t("More text follows the end of its JSON."));
      if (ballotsRead === 0) throw notAList(t("It isn't valid JSON."));
      throw new RecountError(
        t("The list is damaged after ballot {ballotsRead}. Download it again.", { ballotsRead }),
      );
    }
  }

  for await (const chunk of chunks) {
    const ballotsBefore = ballotsRead;
    parse(decode(chunk));
    bytesRead += chunk.length;
    if (ballotsRead === ballotsBefore) bytesKept += chunk.length;
    else bytesKept = 0;
    if (bytesKept > MAX_BYTES_WITHOUT_BALLOT) throw notAList(t("It runs for over 1 MB without a ballot."));
  }
  if (bytesRead === 0) throw notAList(t("It is empty."));
  if (document === undefined) throw new RecountError(t("The list is cut off. Download it again."));
  return headOf(document, streamed);
}
