// What `npm start` serves: a few things that a model cannot work out reliably by itself.
import { createHash, randomInt, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { createServer, ToolError } from '@ferrule/server'
import { serveStdio } from '@ferrule/server/node'

const server = createServer({ name: 'toolbox', version: '1.0.0' })
const annotations = { readOnlyHint: true, openWorldHint: false }
const object = (properties, ...required) => ({ type: 'object', properties, required, additionalProperties: false })
const zones = Intl.supportedValuesOf('timeZone')

function timeIn(timeZone, at = new Date()) {
  try {
    return new Intl.DateTimeFormat('en-GB', { timeZone, dateStyle: 'full', timeStyle: 'long' }).format(at)
  } catch {
    return undefined
  }
}

server.tool(
  'time',
  {
    description: 'The date and time in a time zone, now or at a given instant',
    input: object({
      zone: { type: 'string', description: 'An IANA name, such as Asia/Tokyo. Default: UTC' },
      at: {
        type: 'string',
        description: 'An ISO 8601 instant with its offset, such as 2027-03-01T09:00Z. Default: now',
      },
    }),
    annotations,
  },
  ({ zone = 'UTC', at }) => {
    const instant = at === undefined ? new Date() : new Date(/T.*(Z|[+-]\d\d:\d\d)$/.test(at) ? at : Number.NaN)
    if (Number.isNaN(instant.getTime()))
      throw new ToolError('"at" must be an instant with its offset, such as 2027-03-01T09:00Z')
    const text = timeIn(zone, instant)
    if (!text) throw new ToolError(`"${zone}" is not a time zone. Use an IANA name, such as Asia/Tokyo`)
    return text
  },
)

server.tool(
  'hash',
  {
    description: 'The digest of a text, in hexadecimal',
    input: object({ text: { type: 'string' }, algorithm: { enum: ['sha256', 'sha512', 'sha1', 'md5'] } }, 'text'),
    annotations,
  },
  ({ text, algorithm = 'sha256' }) => createHash(algorithm).update(text).digest('hex'),
)

server.tool('uuid', { description: 'A random UUID', annotations }, () => randomUUID())

server.tool(
  'pick',
  {
    description: 'Picks one of the choices, fairly',
    input: object({ choices: { type: 'array', items: { type: 'string' }, minItems: 1 } }, 'choices'),
    annotations,
  },
  ({ choices }) => choices[randomInt(choices.length)],
)

server.tool(
  'wait',
  {
    description: 'Waits, and reports its progress each second',
    input: object({ seconds: { type: 'integer', minimum: 1, maximum: 600 } }, 'seconds'),
    annotations,
  },
  async ({ seconds }, ctx) => {
    for (let done = 0; done < seconds; done++) {
      await ctx.progress(done, seconds)
      await sleep(1000, undefined, { signal: ctx.signal })
    }
    return `Waited ${seconds} s`
  },
)

server.resource(
  'time://{+zone}',
  { name: 'time', description: 'The time now in a time zone', mimeType: 'text/plain', complete: { zone: zones } },
  ({ zone }) => timeIn(zone),
)

serveStdio(server)
