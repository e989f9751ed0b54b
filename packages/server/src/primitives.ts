import { concatBytes } from '@ferrule/jsonrpc'
import { bytesOf, type Cipher, type Deployment, type Primitives } from '@ferrule/protocol'

const IV_BYTES = 12

async function cipher(bytes: Uint8Array<ArrayBuffer>): Promise<Cipher> {
  const key = await crypto.subtle.importKey('raw', bytes, 'AES-GCM', false, ['encrypt', 'decrypt'])
  const mode = (iv: BufferSource, binding: string) => ({ name: 'AES-GCM', iv, additionalData: bytesOf(binding) })
  return {
    async seal(text, binding) {
      const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES))
      const sealed = await crypto.subtle.encrypt(mode(iv, binding), key, bytesOf(text))
      return concatBytes([iv, new Uint8Array(sealed)], IV_BYTES + sealed.byteLength).toBase64()
    },
    async open(token, binding) {
      const sealed = Uint8Array.fromBase64(token)
      const iv = sealed.subarray(0, IV_BYTES)
      return new TextDecoder().decode(await crypto.subtle.decrypt(mode(iv, binding), key, sealed.subarray(IV_BYTES)))
    },
  }
}

const WEB: Primitives = { cipher }

export const primitivesOf = (deployment: Deployment | undefined): Primitives => deployment?.primitives ?? WEB
