import { once } from "node:events";
import type { ProviderId } from "../../../../contract/joining.ts";
import { msg } from "../../../../contract/words.ts";
import { Refusal, unavailable } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { listProviders, type Provider } from "./catalogue.ts";
import { createClient } from "./client.ts";
import { PROVIDER_TIMEOUT_MS } from "./discovery.ts";

type Client = Awaited<ReturnType<typeof createClient>>;

/** Better Auth's requests have no time limit, and each holds one of the slots for signing in. */
async function timeOut(): Promise<never> {
  const signal = AbortSignal.timeout(PROVIDER_TIMEOUT_MS);
  await once(signal, "abort");
  throw signal.reason;
}

export function createProviderCalls(platform: Platform) {
  const providers = listProviders(platform.settings);
  // Made on first use, so that a provider that is down delays neither the start nor the other ways in.
  const clients = new Map<ProviderId, Promise<Client>>();

  return {
    find(id: ProviderId): Provider {
      const provider = providers.find((candidate) => candidate.id === id);
      if (provider) return provider;
      throw unavailable("provider_not_set_up", msg("This site doesn't offer that way to sign in."));
    },

    async ask<Answer>(provider: Provider, call: (client: Client) => Promise<Answer>): Promise<Answer> {
      const client = clients.get(provider.id) ?? createClient(platform, provider);
      clients.set(provider.id, client);
      try {
        return await Promise.race([client.then(call), timeOut()]);
      } catch (err) {
        if (err instanceof Refusal) throw err;
        clients.delete(provider.id);
        platform.log.warn({ err, provider: provider.id }, "a sign-in provider failed");
        throw unavailable(
          "provider_failed",
          msg("{name} couldn't sign you in. Try again, or choose another way.", { name: provider.name }),
        );
      }
    },
  };
}
