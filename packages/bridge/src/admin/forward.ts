import { FerruleError, invalidParams, RpcError } from '@ferrule/jsonrpc'
import { Call, type Exchange, excerpt, InnerExchange, type Params, type Result } from '@ferrule/protocol'
import type { Lists } from './api.js'
import type { Masker } from './masking.js'
import type { ConsoleHost } from './mount.js'

class MaskedExchange extends InnerExchange {
  constructor(
    outer: Exchange,
    private readonly masker: Masker,
  ) {
    super(outer)
  }

  override notify(method: string, params?: Params): boolean {
    return super.notify(method, this.masker.whole(params))
  }
}

/** The page knows a resource whose URI holds a secret only by the masked one. */
function unmasked(uri: string, addresses: Map<string, string>): string {
  const [start = ''] = [...addresses.keys()]
    .filter((shown) => uri.startsWith(shown))
    .sort((a, b) => b.length - a.length)
  return (addresses.get(start) ?? '') + uri.slice(start.length)
}

/** The page's own call passes a server's guards like any other. A tool may quote its key, so the answer is masked. */
export async function forward(
  host: ConsoleHost,
  masker: Masker,
  name: string,
  call: Call,
  lists?: Lists,
): Promise<Result> {
  const site = host.bridge.sites.get(name)
  if (!site) throw invalidParams(`The server "${excerpt(name)}" is off, or has been removed`)
  const exchange = new MaskedExchange(call.exchange, masker)
  try {
    const { method, client, session, deployment } = call
    const { uri } = call.params
    const reads = method === 'resources/read' && typeof uri === 'string' && lists
    const params = reads ? { ...call.params, uri: unmasked(uri, masker.lists(lists).addresses) } : call.params
    return masker.whole(
      await site.resilient(new Call(method, params, client, exchange, host.principal(), session, deployment)),
    )
  } catch (error) {
    if (!(error instanceof RpcError)) throw error
    // The admin may know why a server failed, where callers may not.
    const { message } = error.cause instanceof FerruleError ? error.cause : error
    throw new RpcError(error.code, masker.text(message), masker.whole(error.data, 'data'))
  } finally {
    exchange.finish()
  }
}
