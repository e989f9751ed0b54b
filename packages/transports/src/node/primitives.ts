import type { Primitives } from '@ferrule/protocol'

const IV_BYTES = 12
const TAG_BYTES = 16

/** On Node, Web Crypto sends each operation through the thread pool, which costs far more than a short text's cipher. */
export const primitives: Primitives = {
  cipher(bytes) {
    const { createCipheriv, createDecipheriv, createSecretKey, randomBytes } = process.getBuiltinModule('node:crypto')
    const key = createSecretKey(bytes)
    return {
      seal(text, binding) {
        const iv = randomBytes(IV_BYTES)
        const cipher = createCipheriv('aes-256-gcm', key, iv).setAAD(Buffer.from(binding))
        return Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64')
      },
      open(token, binding) {
        const sealed = Buffer.from(token, 'base64')
        // Buffer skips what is not base64, and would let a changed token pass.
        if (sealed.toString('base64') !== token) throw new TypeError('The token is not base64')
        const rest = sealed.subarray(IV_BYTES)
        const cipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(0, IV_BYTES), { authTagLength: TAG_BYTES })
        cipher.setAAD(Buffer.from(binding)).setAuthTag(rest.subarray(-TAG_BYTES))
        return `${cipher.update(rest.subarray(0, -TAG_BYTES))}${cipher.final()}`
      },
    }
  },
}
