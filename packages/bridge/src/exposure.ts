import { lookup } from 'node:dns/promises'
import { FerruleError } from '@ferrule/jsonrpc'
import { isLoopbackAddress } from '@ferrule/transports/node'
import type { BridgeListenOptions } from './listen.js'

/** Who can reach one listener. */
export interface Exposure {
  host: string
  loopback: boolean
  hasToken: boolean
  /** Hosts or origins are listed, which means that a proxy, a tunnel or a web page brings others to it. */
  visited: boolean
}

export const isPrivate = ({ loopback, hasToken, visited }: Exposure): boolean => loopback && !hasToken && !visited

export async function exposureOf({
  host = '127.0.0.1',
  token,
  adminToken,
  allowedHosts,
  allowedOrigins,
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
  return { host, loopback, hasToken: token !== undefined, visited: !!(allowedHosts?.length || allowedOrigins?.length) }
}

export function checkExposure({ host, loopback, hasToken }: Exposure, configNeedsCredentials: boolean): void {
  if (loopback || hasToken || configNeedsCredentials) return
  const remedy = 'Set --token or MCP_BRIDGE_TOKEN, or put bridge.auth in the config, without anonymous'
  throw new FerruleError('invalid_option', `Other machines can reach ${host}, so callers need credentials. ${remedy}`)
}
