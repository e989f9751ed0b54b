// `requestState` travels through the client, so it is encrypted and authenticated, with AES-GCM.
// Its format is `v1.` and then a `Cipher`'s token.
import { ErrorCode, RpcError } from '@ferrule/jsonrpc'
import { bytesOf, type Cipher, type Deployment } from '@ferrule/protocol'
import { primitivesOf } from './primitives.js'

const PREFIX = 'v1.'

const rings = /* @__PURE__ */ new WeakMap<object, Promise<Cipher[]>>()

export const needsOption = (feature: string, remedy: string): RpcError =>
  new RpcError(
    ErrorCode.InternalError,
    `${feature}, which this server lacks. Its author can pass ${remedy} to httpHandler`,
  )

async function deriveKey(secret: string): Promise<Uint8Array<ArrayBuffer>> {
  const material = await crypto.subtle.importKey('raw', bytesOf(secret), 'HKDF', false, ['deriveBits'])
  const derivation = {
    name: 'HKDF',
    hash: 'SHA-256',
    salt: new Uint8Array(),
    info: bytesOf('ferrule request state v1'),
  }
  return new Uint8Array(await crypto.subtle.deriveBits(derivation, material, 256))
}

/** A random key will do only where one process serves every request. */
function keysOf(deployment: Deployment | undefined): Promise<Cipher[]> {
  const secrets = deployment?.stateKeys ?? deployment?.store?.cluster?.stateKeys
  const owner = secrets ?? (deployment?.store?.local ? deployment.store : undefined)
  if (!owner) {
    throw needsOption(
      'Asking the client needs a key that all instances share',
      'stateKeys, or in a single process store: memoryStore(),',
    )
  }
  if (!rings.has(owner)) {
    const { cipher } = primitivesOf(deployment)
    const keys = secrets?.map(deriveKey) ?? [crypto.getRandomValues(new Uint8Array(32))]
    rings.set(owner, Promise.all(keys.map(async (key) => cipher(await key))))
  }
  return rings.get(owner) as Promise<Cipher[]>
}

/** Only the same `binding` opens it again. */
export async function seal(deployment: Deployment | undefined, binding: string, text: string): Promise<string> {
  const [cipher] = await keysOf(deployment)
  return PREFIX + (await (cipher as Cipher).seal(text, binding))
}

/** Undefined unless one of the keys sealed this token, unchanged, with this binding. */
export async function unseal(
  deployment: Deployment | undefined,
  binding: string,
  token: unknown,
): Promise<string | undefined> {
  if (typeof token !== 'string' || !token.startsWith(PREFIX)) return undefined
  for (const cipher of await keysOf(deployment)) {
    try {
      return await cipher.open(token.slice(PREFIX.length), binding)
    } catch {}
  }
  return undefined
}
