import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback that keeps what it is sent. Give a site its `url` as SMTP_URL. */
export class Mailbox {
  /** Each is `{to, from, subject, text, html, headers, link}`: header names in lower case, `link` the text's first. */
  letters = [];
  /** While set, every recipient is refused with this reply, such as `550 5.1.1 No such user`. */
  refuseWith = null;

  static async start() {
    const mailbox = new Mailbox();
    mailbox.server = new SMTPServer({
      authOptional: true,
      disabledCommands: ["STARTTLS"],
      disableReverseLookup: true,
      closeTimeout: 100,
      onRcptTo(_address, _session, done) {
        const [, code, text] = mailbox.refuseWith?.match(/^(\d+) (.*)/) ?? [];
        done(code ? Object.assign(new Error(text), { responseCode: Number(code) }) : undefined);
      },
      onData: (stream, { envelope }, done) => mailbox.#keep(stream, envelope).then(() => done(), done),
    });
    const listener = mailbox.server.listen(0, "127.0.0.1");
    await once(listener, "listening");
    mailbox.url = `smtp://127.0.0.1:${listener.address().port}`;
    return mailbox;
  }

  async #keep(stream, { rcptTo }) {
    const { from, subject, text, html, headers } = await PostalMime.parse(await buffer(stream));
    for (const { address } of rcptTo) {
      this.letters.push({
        to: address,
        from: from.address,
        subject,
        text,
        html,
        headers: Object.fromEntries(headers.map(({ key, value }) => [key, value])),
        link: text.match(/https?:\/\/\S+/)?.[0],
      });
    }
  }

  /** What has arrived for this address so far, oldest first. */
  to(address) {
    return this.letters.filter((letter) => letter.to === address);
  }

  stop() {
    return new Promise((resolve) => this.server.close(resolve));
  }
}
