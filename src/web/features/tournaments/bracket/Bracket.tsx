import { Download } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { urlOf } from "../../../lib/api.ts";
import { useIsDesktop } from "../../../lib/media-query.ts";
import { useUrlChoice } from "../../../lib/url-choice.ts";
import { buttonClass } from "../../../ui/Button.tsx";
import { Chips } from "../../../ui/Choice.tsx";
import { SearchBox } from "../../../ui/SearchBox.tsx";
import { Section } from "../../../ui/Section.tsx";
import { FoundMatches, RoundList } from "./lists.tsx";
import { currentRound } from "./matches.ts";
import { Tree } from "./Tree.tsx";

/** With this many rounds, the tree is about one screen high. */
const COMPACT_ROUNDS = 4;
/** A smaller field is taken in at a glance. */
const SEARCHED_FROM = 9;

/** A phone shows the round being played. The tree starts there too, but keeps at least its last few rounds. */
function openingRound(tournament: Tournament, isTree: boolean): number {
  const current = currentRound(tournament);
  return isTree ? Math.max(1, Math.min(current, tournament.rounds.length - COMPACT_ROUNDS + 1)) : current;
}

export function Bracket({ tournament }: { tournament: Tournament }) {
  const { id, rounds, matches, entered } = tournament;
  const isTree = useIsDesktop();
  const [search, setSearch] = useState("");
  const options = rounds.map(({ number, name }) => ({ value: String(number), label: name }));
  // In the address, so that coming back from a match returns to the same round.
  const [round, setRound] = useUrlChoice("round", [
    String(openingRound(tournament, isTree)),
    ...options.map(({ value }) => value),
  ]);
  const isSearching = search.trim() !== "";
  const isWholeInView = round === "1" && rounds.length <= (isTree ? COMPACT_ROUNDS : 1);
  const live = matches.filter(({ battleStatus }) => battleStatus === "live").length;

  const controls = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const chip = controls.current?.querySelectorAll("label")[Number(round) - 1];
    chip?.parentElement?.scrollTo({ left: chip.offsetLeft - chip.offsetWidth });
  }, [round]);

  const download = (
    <a
      href={urlOf("GET /api/tournaments/:id/results.csv", { params: { id } })}
      download
      className={buttonClass({ variant: "soft", small: true })}
    >
      <Download /> {t("Results (CSV)")}
    </a>
  );
  const finder = entered >= SEARCHED_FROM && (
    <SearchBox label={t("Find an entrant")} value={search} onChange={setSearch} className="lg:w-72" />
  );
  const actions = (
    <div className="flex items-center gap-3">
      {isTree && finder}
      {download}
    </div>
  );
  const whole = isTree ? (
    <Tree tournament={tournament} from={Number(round)} />
  ) : (
    <RoundList tournament={tournament} round={Number(round)} />
  );

  return (
    <div className="stage border-t border-line">
      <div className="page py-5 lg:py-8">
        <Section
          title={t("Bracket")}
          note={live > 0 ? t("{live} live now", { live }) : undefined}
          action={actions}
        >
          <div ref={controls} className="flex flex-col gap-3 empty:hidden">
            {!isTree && finder}
            {!isSearching && !isWholeInView && (
              <Chips
                label={isTree ? t("Show from") : t("Round")}
                value={round}
                options={options}
                onChange={setRound}
              />
            )}
          </div>
          {isSearching ? <FoundMatches tournament={tournament} search={search} /> : whole}
        </Section>
      </div>
    </div>
  );
}
