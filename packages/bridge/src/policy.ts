import type { HubConfig, ServerConfig } from '@ferrule/client/config'
import type { Middleware } from '@ferrule/protocol'

export interface Policy {
  guardFor(name: string, server: ServerConfig): Middleware | undefined
}

export function readPolicy(config: HubConfig, _before: Policy | undefined, _log: (line: string) => void): Policy {
  if (config.extra.bridge) throw new TypeError('The bridge table is not read yet')
  return { guardFor: () => undefined }
}
