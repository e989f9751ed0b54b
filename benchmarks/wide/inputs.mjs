// The inputs of the wide rows, shared by the servers and their caller.

const closed = (properties, optional = []) => ({
  type: 'object',
  properties,
  required: Object.keys(properties).filter((name) => !optional.includes(name)),
  additionalProperties: false,
})
const name = { type: 'string', minLength: 1, maxLength: 80 }
const countries = ['DE', 'JP', 'BR', 'US']
const sku = /^[A-Z]{3}-\d{4}$/

/** One schema of an order, four levels deep, in each notation. */
export const orderSchemas = {
  json: async () =>
    closed({
      note: name,
      customer: closed({ name, address: closed({ street: name, country: { enum: countries }, unit: name }, ['unit']) }),
      payment: {
        anyOf: [
          closed({ kind: { const: 'card' }, token: name }),
          closed({ kind: { const: 'invoice' }, days: { type: 'integer', minimum: 0 } }),
        ],
      },
      lines: {
        type: 'array',
        minItems: 1,
        items: closed(
          {
            sku: { type: 'string', pattern: sku.source },
            quantity: { type: 'integer', minimum: 1, maximum: 999 },
            price: { type: 'number', minimum: 0 },
            gift: { type: 'boolean' },
            tags: { type: 'array', items: name },
          },
          ['gift'],
        ),
      },
    }),
  async zod() {
    const z = await import('zod')
    const [closed, name] = [z.strictObject, z.string().min(1).max(80)]
    const line = closed({
      sku: z.string().regex(sku),
      quantity: z.int().min(1).max(999),
      price: z.number().min(0),
      gift: z.boolean().optional(),
      tags: z.array(name),
    })
    return closed({
      note: name,
      customer: closed({ name, address: closed({ street: name, country: z.enum(countries), unit: name.optional() }) }),
      payment: z.union([
        closed({ kind: z.literal('card'), token: name }),
        closed({ kind: z.literal('invoice'), days: z.int().min(0) }),
      ]),
      lines: z.array(line).min(1),
    })
  },
  async valibot() {
    const v = await import('valibot')
    const { toStandardJsonSchema } = await import('@valibot/to-json-schema')
    const [closed, name] = [v.strictObject, v.pipe(v.string(), v.minLength(1), v.maxLength(80))]
    const line = closed({
      sku: v.pipe(v.string(), v.regex(sku)),
      quantity: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(999)),
      price: v.pipe(v.number(), v.minValue(0)),
      gift: v.optional(v.boolean()),
      tags: v.array(name),
    })
    const address = closed({ street: name, country: v.picklist(countries), unit: v.optional(name) })
    const payment = v.union([
      closed({ kind: v.literal('card'), token: name }),
      closed({ kind: v.literal('invoice'), days: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
    ])
    const lines = v.pipe(v.array(line), v.minLength(1))
    return toStandardJsonSchema(closed({ note: name, customer: closed({ name, address }), payment, lines }))
  },
}

/** An order of 1 to 12 lines. Its optional members and the order of its keys vary with `seed`. */
export function order(note, seed) {
  const line = (_, at) => {
    const entries = Object.entries({
      sku: `TEA-${1000 + ((seed * 31 + at) % 9000)}`,
      quantity: 1 + ((seed + at) % 40),
      price: ((seed * 7 + at) % 5000) / 100,
      ...((seed + at) % 3 === 0 && { gift: true }),
      tags: ['loose', 'organic', 'sample'].slice((seed + at) % 4),
    })
    return Object.fromEntries(seed % 4 ? entries : entries.reverse())
  }
  const address = { street: `${seed} Hafenstraße`, country: countries[seed % 4], ...(seed % 2 && { unit: '4b' }) }
  const payment = seed % 3 ? { kind: 'card', token: `tok_${seed}` } : { kind: 'invoice', days: 30 }
  return {
    note,
    customer: { name: 'Tea shop', address },
    payment,
    lines: Array.from({ length: 1 + (seed % 12) }, line),
  }
}

/** The same order, with a fault deep inside. */
export const spoiled = (valid) => ({ ...valid, lines: [...valid.lines, { ...valid.lines[0], quantity: 0 }] })

const phrase = 'Grüße, "мир"! 你好，世界 🌍 مرحبا\n'

/** About `size` bytes of UTF-8, with characters of every width and some that JSON escapes. */
export const prose = (size) => phrase.repeat(Math.round(size / Buffer.byteLength(phrase)))

/** Bytes that take about `size` characters in base64. */
export const noise = (size) => new Uint8Array(size * 0.75).map((_, at) => Math.imul(at, at + 0x9e3779b1) >>> 13)

export const base64 = (bytes) => Buffer.from(bytes.buffer).toString('base64')
