import { concatBytes } from '@ferrule/jsonrpc'
import type { Cipher, Deployment, Primitives } from '@ferrule/protocol'

const IV_BYTES = 12
/** Arguments that one call of `String.fromCharCode` can safely take. */
const CHUNK = 8192

export const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text)

function toBase64(bytes: Uint8Array): string {
  let binary = ''
  for (let at = 0; at < bytes.length; at += CHUNK)
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK))
  return btoa(binary)
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text)
  const bytes = new Uint8Array(binary.length)
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at)
  return bytes
}

async function cipher(bytes: Uint8Array<ArrayBuffer>): Promise<Cipher> {
  const key = await crypto.subtle.importKey('raw', bytes, 'AES-GCM', false, ['encrypt', 'decrypt'])
  const mode = (iv: BufferSource, binding: string) => ({ name: 'AES-GCM', iv, additionalData: bytesOf(binding) })
  return {
    async seal(text, binding) {
      const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES))
      const sealed = await crypto.subtle.encrypt(mode(iv, binding), key, bytesOf(text))
      return toBase64(concatBytes([iv, new Uint8Array(sealed)], IV_BYTES + sealed.byteLength))
    },
    async open(token, binding) {
      const sealed = fromBase64(token)
      const iv = sealed.subarray(0, IV_BYTES)
      return new TextDecoder().decode(await crypto.subtle.decrypt(mode(iv, binding), key, sealed.subarray(IV_BYTES)))
    },
  }
}

const WEB: Primitives = { toBase64, cipher }

export const primitivesOf = (deployment: Deployment | undefined): Primitives => deployment?.primitives ?? WEB
