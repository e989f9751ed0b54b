import { failure, printable, shown } from './errors.js'

/** From the outside in. A server may name addresses that are no further in than itself. */
const PUBLIC = 0
const PRIVATE = 1
const LOOPBACK = 2
/** Link-local, unspecified, multicast and cloud metadata addresses, where no authorization server lives. */
const RESERVED = 3

function reachOfIPv4(a: number, b: number): number {
  if (a === 127) return LOOPBACK
  if (a === 0 || a >= 224 || (a === 169 && b === 254)) return RESERVED
  const inside =
    a === 10 ||
    (a === 100 && b >> 6 === 1) ||
    (a === 172 && b >> 4 === 1) ||
    (a === 192 && b === 168) ||
    (a === 198 && b >> 1 === 9)
  return inside ? PRIVATE : PUBLIC
}

/** The URL parser has already turned octal, hexadecimal and other spellings of an address into one form. */
function reachOf({ hostname }: URL): number {
  const host = hostname.replace(/\.$/, '')
  if (['metadata.google.internal', '100.100.100.200', '192.0.0.192', '[fd00:ec2::254]'].includes(host)) return RESERVED
  if (host === '[::1]' || /(^|\.)localhost$/.test(host)) return LOOPBACK
  if (host.startsWith('[')) {
    if (/^\[f[cd]\w\w:/.test(host)) return PRIVATE
    // Only global unicast is public, and not 6to4, which wraps an IPv4 address.
    return /^\[(?!2002:)[23]\w{3}:/.test(host) ? PUBLIC : RESERVED
  }
  const octets = /^(\d+)\.(\d+)\.\d+\.\d+$/.exec(host)
  if (octets) return reachOfIPv4(Number(octets[1]), Number(octets[2]))
  return !host.includes('.') || /\.(local|internal|localdomain|lan|home\.arpa)$/.test(host) ? PRIVATE : PUBLIC
}

export const isLoopback = (url: URL): boolean => reachOf(url) === LOOPBACK

export function webAddress(address: unknown, what: string): URL {
  const url = typeof address === 'string' && URL.canParse(address) ? new URL(address) : undefined
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:')
    throw failure(`${what} must be an http or https address, but is ${printable(url?.protocol ?? address)}`)
  if (url.username || url.password) throw failure(`${what}, ${shown(url)}, must not hold a user name or password`)
  return url
}

/**
 * Refuses an address that `server` named, unless it is safe to fetch or open. Names are not resolved: a public name
 * that leads to a private machine is stopped by TLS, because that machine has no certificate for it.
 */
export function checkedAddress(address: unknown, what: string, server: URL, trustedOrigins: string[] = []): URL {
  const url = webAddress(address, what)
  if (trustedOrigins.includes(url.origin)) return url
  const remedy = `If you trust it, add ${printable(url.origin)} to trustedOrigins`
  const reach = reachOf(url)
  const allowed = reachOf(server) === RESERVED ? PUBLIC : reachOf(server)
  if (url.hostname !== server.hostname && reach > allowed)
    throw failure(`${what}, ${shown(url)}, is an internal address that ${shown(server)} may not name. ${remedy}`)
  if (url.protocol === 'http:' && reach !== LOOPBACK)
    throw failure(`${what}, ${shown(url)}, does not use HTTPS. ${remedy}`)
  return url
}

export const withoutSlash = (text: string): string => (text.endsWith('/') ? text.slice(0, -1) : text)

/** The one spelling of a server's address under which its login is kept. A WebSocket shares its endpoint's login. */
export function canonical(server: string): string {
  const url = webAddress(server.replace(/^ws/i, 'http'), "The server's address")
  return url.origin + withoutSlash(url.pathname) + url.search
}

/** Whether a token for `resource` is meant for `server`: the same origin, and the same path or one above it. */
export function covers(resource: string, server: URL): boolean {
  if (!URL.canParse(resource)) return false
  const url = new URL(resource)
  return url.origin === server.origin && `${server.pathname}/`.startsWith(`${withoutSlash(url.pathname)}/`)
}
