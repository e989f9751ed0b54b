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
  const { username, password } = new URL(url)
  if (username || password || Object.keys(headers).some((name) => /^authorization$/i.test(name))) return undefined
  const { storedLogins } = await import('../../oauth/node.js')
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
