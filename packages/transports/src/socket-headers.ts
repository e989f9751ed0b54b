// A page's WebSocket can send no header but its list of subprotocols, and a URL ends up in logs. So credentials
// travel as the subprotocol `ferrule.header.NAME.VALUE`, with the value in base64url. The server never picks it.
import { FerruleError } from '@ferrule/jsonrpc'

/** No others, because a proxy may vouch for a header that it has checked, and it would not look here. */
const CARRIED = ['authorization', 'x-api-key', 'dpop']

export function headersAsProtocols(headers: Record<string, string>): string[] {
  return Object.entries(headers).map(([name, value]) => {
    if (CARRIED.includes(name))
      return `ferrule.header.${name}.${btoa(value).replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '')}`
    throw new FerruleError(
      'invalid_header',
      `A standard WebSocket can send no header but ${CARRIED.join(', ')}. Connect over HTTP, or on Node install ws`,
    )
  })
}

export function headerInProtocols(name: string, protocols: string | undefined): string | undefined {
  if (!CARRIED.includes(name)) return undefined
  const prefix = `ferrule.header.${name}.`
  const offered = protocols?.split(',').map((protocol) => protocol.trim())
  const value = offered?.find((protocol) => protocol.startsWith(prefix))?.slice(prefix.length)
  // What is not base64url goes on as it is, to be refused as any bad credential is.
  if (value === undefined || /[^\w-]/.test(value) || value.length % 4 === 1) return value
  return atob(value.replace(/-/g, '+').replace(/_/g, '/'))
}
