// What an email address says about who holds it.
import mailChecker from "mailchecker";

/** Strangers share these, so they say nothing. Each is the first part of a domain, whatever its country. */
const WEBMAIL =
  /^(gmail|googlemail|outlook|hotmail|live|msn|yahoo|ymail|icloud|me|aol|proton|protonmail|pm|gmx|web|mail|yandex|qq|163|126|naver|uol|bol|orange|free|libero|zoho|fastmail|tuta|tutanota|privaterelay)\./;

export function readMailbox(email: string) {
  const [local = "", host = ""] = email.toLowerCase().split("@");
  const isGmail = /^(gmail|googlemail)\.com$/.test(host);
  // Nearly every provider ignores what follows a plus, and Gmail ignores dots too.
  const [untagged = ""] = local.split("+");
  const name = isGmail ? untagged.replaceAll(".", "") : untagged;
  const isThrowaway = mailChecker.blacklist().has(host);
  const domain = isThrowaway || WEBMAIL.test(host) ? null : host;
  const digits = /\d+(?=\D*$)/.exec(name)?.[0];
  const letters = name.replace(/[\d._-]/g, "");
  return {
    /** Where its mail lands. */
    mailbox: `${name}@${isGmail ? "gmail.com" : host}`,
    /** A domain of someone's own, such as a school's. */
    domain,
    isThrowaway,
    /** What `fan01` and `fan02` have in common. */
    stem: digits && (letters || domain) ? `${letters}@${domain ?? ""}` : null,
    /** The template that a script would have filled in: `a.a9999` for `ana.ruiz1987`. */
    shape: untagged.replace(/[a-z]+/g, "a").replace(/\d/g, "9"),
    number: Number(digits?.slice(-9) ?? 0),
  };
}
