import { refreshHeaders } from '../../config/node/headers-helper.js'
import { nodeOptions } from '../../config/node/load.js'
import type { RemoteServerConfig } from '../../config/types.js'
import { nodePlatform } from '../../node/platform.js'
import { resolveRoute } from '../../target.js'
import { Hub } from '../hub.js'
import type { HubOptions } from '../options.js'
import { catalogueFiles } from './catalogue-files.js'

async function auth(_: string, { url, headers, oauth }: RemoteServerConfig) {
  // A config that brings its own credentials is used as it stands.
  if (new URL(url).username || Object.keys(headers).some((name) => /^authorization$/i.test(name))) return undefined
  const [{ storedLogins }, { canonical }] = await Promise.all([
    import('../../oauth/node.js'),
    import('../../oauth/addresses.js'),
  ])
  try {
    canonical(url)
  } catch {
    // OAuth refuses this address, such as plain HTTP on a private network, so no login can be stored for it.
    return undefined
  }
  return storedLogins({
    scopes: oauth?.scopes,
    client: oauth?.clientId ? { id: oauth.clientId, secret: oauth.clientSecret } : undefined,
  })
}

export const openHub = (config: unknown, options: HubOptions): Promise<Hub> =>
  Hub.open(config, nodeOptions(options), {
    route: (target, routeOptions) => resolveRoute(target, routeOptions, nodePlatform),
    auth,
    refreshHeaders,
    cache: catalogueFiles(),
    cwd: process.cwd(),
  })
