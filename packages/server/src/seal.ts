// `requestState` travels through the client, so it is encrypted and authenticated, with AES-GCM.
// Its format is `v1.` and then, in base64, a 12-byte IV and the ciphertext.
import { concatBytes, ErrorCode, RpcError } from '@ferrule/jsonrpc'
import type { Deployment } from '@ferrule/protocol'
import { fromBase64, toBase64 } from './base64.js'

const PREFIX = 'v1.'
const IV_BYTES = 12

const bytesOf = (text: string) => new TextEncoder().encode(text)
const rings = /* @__PURE__ */ new WeakMap<object, Promise<CryptoKey[]>>()

export const needsOption = (feature: string, remedy: string): RpcError =>
  new RpcError(
    ErrorCode.InternalError,
    `${feature}, which this server lacks. Its author can pass ${remedy} to httpHandler`,
  )

async function deriveKey(secret: string): Promise<CryptoKey> {
  const material = await crypto.subtle.importKey('raw', bytesOf(secret), 'HKDF', false, ['deriveKey'])
  const derivation = {
    name: 'HKDF',
    hash: 'SHA-256',
    salt: new Uint8Array(),
    info: bytesOf('ferrule request state v1'),
  }
  return crypto.subtle.deriveKey(derivation, material, { name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt'])
}

/** A random key will do only where one process serves every request. */
function keysOf(deployment: Deployment | undefined): Promise<CryptoKey[]> {
  const secrets = deployment?.stateKeys ?? deployment?.store?.cluster?.stateKeys
  const owner = secrets ?? (deployment?.store?.local ? deployment.store : undefined)
  if (!owner) {
    throw needsOption(
      'Asking the client needs a key that all instances share',
      'stateKeys, or in a single process store: memoryStore(),',
    )
  }
  if (!rings.has(owner)) {
    rings.set(owner, Promise.all((secrets ?? [toBase64(crypto.getRandomValues(new Uint8Array(32)))]).map(deriveKey)))
  }
  return rings.get(owner) as Promise<CryptoKey[]>
}

/** Only the same `binding` opens it again. */
export async function seal(deployment: Deployment | undefined, binding: string, text: string): Promise<string> {
  const [key] = await keysOf(deployment)
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES))
  const sealed = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv, additionalData: bytesOf(binding) },
    key as CryptoKey,
    bytesOf(text),
  )
  return PREFIX + toBase64(concatBytes([iv, new Uint8Array(sealed)], IV_BYTES + sealed.byteLength))
}

/** Undefined unless one of the keys sealed this token, unchanged, with this binding. */
export async function unseal(
  deployment: Deployment | undefined,
  binding: string,
  token: unknown,
): Promise<string | undefined> {
  if (typeof token !== 'string' || !token.startsWith(PREFIX)) return undefined
  for (const key of await keysOf(deployment)) {
    try {
      const bytes = fromBase64(token.slice(PREFIX.length))
      const cipher = { name: 'AES-GCM', iv: bytes.subarray(0, IV_BYTES), additionalData: bytesOf(binding) }
      return new TextDecoder().decode(await crypto.subtle.decrypt(cipher, key, bytes.subarray(IV_BYTES)))
    } catch {}
  }
  return undefined
}
