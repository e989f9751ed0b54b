import type { JsonObject } from '@ferrule/jsonrpc'
import { bytesOf, fromBase64, toBase64 } from '@ferrule/protocol'
import { failure } from './errors.js'

const ecdsa = (bits: number, curve = bits) => ({ name: 'ECDSA', hash: `SHA-${bits}`, namedCurve: `P-${curve}` })
const rsa = (bits: number, name = 'RSASSA-PKCS1-v1_5') => ({ name, hash: `SHA-${bits}`, saltLength: bits / 8 })

/** Each entry serves to generate, import and sign: WebCrypto ignores the members that a step does not need. */
const ALGORITHMS = {
  ES256: ecdsa(256),
  ES384: ecdsa(384),
  ES512: ecdsa(512, 521),
  EdDSA: { name: 'Ed25519' },
  PS256: rsa(256, 'RSA-PSS'),
  PS384: rsa(384, 'RSA-PSS'),
  PS512: rsa(512, 'RSA-PSS'),
  RS256: rsa(256),
  RS384: rsa(384),
  RS512: rsa(512),
}

export interface SigningKey {
  /** PKCS #8 in PEM (`BEGIN PRIVATE KEY`), a private JWK, or a key that may sign. */
  key: string | JsonWebKey | CryptoKey
  algorithm: keyof typeof ALGORITHMS
  /** The `kid` under which the authorization server knows the key. */
  id?: string
}

/** A DPoP key, which is stored with the tokens that are bound to it. */
export interface ProofKey extends SigningKey {
  key: JsonWebKey
}

const base64url = (bytes: ArrayBuffer | Uint8Array): string =>
  toBase64(new Uint8Array(bytes)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')

export const randomText = (): string => base64url(crypto.getRandomValues(new Uint8Array(32)))

export const sha256 = async (text: string): Promise<string> =>
  base64url(await crypto.subtle.digest('SHA-256', bytesOf(text)))

async function importKey({ key, algorithm }: SigningKey): Promise<CryptoKey> {
  if (key instanceof CryptoKey) return key
  if (typeof key !== 'string') return crypto.subtle.importKey('jwk', key, ALGORITHMS[algorithm], false, ['sign'])
  const der = fromBase64(key.replace(/-----[A-Z ]+-----/g, ''))
  return crypto.subtle.importKey('pkcs8', der, ALGORITHMS[algorithm], false, ['sign'])
}

const imported = new WeakMap<SigningKey, CryptoKey>()

/** Signs `claims`, with a new `jti` and the present `iat`. */
export async function signJwt(signer: SigningKey, header: JsonObject, claims: JsonObject): Promise<string> {
  const text = [
    { alg: signer.algorithm, kid: signer.id, ...header },
    { jti: randomText(), iat: Math.floor(Date.now() / 1000), ...claims },
  ]
    .map((part) => base64url(bytesOf(JSON.stringify(part))))
    .join('.')
  try {
    const key = imported.get(signer) ?? (await importKey(signer))
    imported.set(signer, key)
    return `${text}.${base64url(await crypto.subtle.sign(ALGORITHMS[signer.algorithm], key, bytesOf(text)))}`
  } catch (error) {
    const known = Object.keys(ALGORITHMS).join(', ')
    throw failure(
      `Cannot sign with ${signer.algorithm}. Give a PKCS #8 PEM, JWK or CryptoKey for one of ${known}`,
      error,
    )
  }
}

export async function generateProofKey(accepted: string[] = ['ES256']): Promise<ProofKey> {
  const algorithm = (Object.keys(ALGORITHMS) as SigningKey['algorithm'][]).find((name) => accepted.includes(name))
  if (!algorithm) throw failure('The authorization server accepts no DPoP algorithm that WebCrypto has')
  const parameters = { ...ALGORITHMS[algorithm], modulusLength: 2048, publicExponent: new Uint8Array([1, 0, 1]) }
  const { privateKey } = await crypto.subtle.generateKey(parameters as RsaHashedKeyGenParams, true, ['sign'])
  // Runtimes disagree on the `alg` of an Ed25519 key, and refuse each other's.
  const { alg: _, ...key } = await crypto.subtle.exportKey('jwk', privateKey)
  return { algorithm, key }
}

/** The public members, in the order that a thumbprint needs (RFC 7638). */
const publicPart = ({ crv, e, kty, n, x, y }: JsonWebKey) => ({ crv, e, kty, n, x, y })

export const thumbprint = ({ key }: ProofKey): Promise<string> => sha256(JSON.stringify(publicPart(key)))

/** A DPoP proof for one request (RFC 9449). */
export async function prove(signer: ProofKey, method: string, address: string, nonce?: string, token?: string) {
  const { origin, pathname } = new URL(address)
  const claims = { htm: method, htu: origin + pathname, nonce, ath: token && (await sha256(token)) }
  return signJwt(signer, { typ: 'dpop+jwt', jwk: publicPart(signer.key) }, claims)
}
