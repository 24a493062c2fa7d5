import { Fragment } from "react";
import { Link } from "react-router";
import { findAddresses } from "../../contract/links.ts";
import { findMentions } from "../../contract/mentions.ts";

interface TextLink {
  to: string;
  start: number;
  end: number;
}

interface LinkedTextProps {
  text: string;
  /** Further stretches of the text that are links, such as its hashtags. */
  links?: TextLink[];
  /** On a coloured ground, where links keep the colour of the text. */
  plain?: boolean;
}

const leavesSite = (to: string) => !to.startsWith("/") && !to.startsWith(`${location.origin}/`);

/** Users' text, with its web addresses and @mentions as links. Those of this site open in place. */
export function LinkedText({ text, links = [], plain }: LinkedTextProps) {
  const found = [
    ...findAddresses(text).flatMap(({ href, ...place }) => (href ? { ...place, to: href } : [])),
    ...findMentions(text).map(({ username, ...place }) => ({ ...place, to: `/profile/${username}` })),
    ...links,
  ]
    .sort((a, b) => a.start - b.start)
    .filter(({ start }, index, all) => start >= (all[index - 1]?.end ?? 0));
  const className = plain ? "underline" : "font-bold text-link hover:underline";

  return (
    <>
      {found.map(({ to, start, end }, index) => {
        const words = <bdi>{text.slice(start, end)}</bdi>;
        return (
          <Fragment key={start}>
            {text.slice(found[index - 1]?.end ?? 0, start)}
            {leavesSite(to) ? (
              <a href={to} target="_blank" rel="noreferrer nofollow ugc" className={className}>
                {words}
              </a>
            ) : (
              <Link to={to} className={className}>
                {words}
              </Link>
            )}
          </Fragment>
        );
      })}
      {text.slice(found.at(-1)?.end ?? 0)}
    </>
  );
}
