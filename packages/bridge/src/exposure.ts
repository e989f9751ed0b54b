import { lookup } from 'node:dns/promises'
import { FerruleError } from '@ferrule/jsonrpc'
import { isLoopbackAddress } from '@ferrule/transports/node'
import type { BridgeListenOptions } from './listen.js'

/** Who can reach one listener. */
export interface Exposure {
  host: string
  loopback: boolean
  hasToken: boolean
  /** Hosts are listed, which means that a proxy or a tunnel brings others to it. */
  proxied: boolean
}

export const isPrivate = ({ loopback, hasToken, proxied }: Exposure): boolean => loopback && !hasToken && !proxied

export async function exposureOf({
  host = '127.0.0.1',
  token,
  adminToken,
  allowedHosts,
}: BridgeListenOptions): Promise<Exposure> {
  const empty = Object.entries({ host, token, 'admin token': adminToken }).find(([, value]) => value?.trim() === '')
  if (empty) throw new FerruleError('invalid_option', `The ${empty[0]} is empty. Is its variable set?`)
  if (token !== undefined && token === adminToken) {
    throw new FerruleError(
      'invalid_option',
      "The callers' token must differ from the admin token, which can run commands",
    )
  }
  const addresses = await lookup(host, { all: true }).catch((cause) => {
    throw new FerruleError('listen_failed', `Cannot listen on "${host}": it is no address of this machine`, { cause })
  })
  const loopback = addresses.every(({ address }) => isLoopbackAddress(address))
  return { host, loopback, hasToken: token !== undefined, proxied: !!allowedHosts?.length }
}

export function checkExposure({ host, loopback, hasToken }: Exposure, configHasCredentials: boolean): void {
  if (loopback || hasToken || configHasCredentials) return
  const remedy = 'Set --token or MCP_BRIDGE_TOKEN, or put bridge.auth in the config'
  throw new FerruleError('invalid_option', `Other machines can reach ${host}, so callers need credentials. ${remedy}`)
}
