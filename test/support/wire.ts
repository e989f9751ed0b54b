// Checks MCP messages against the specification's JSON schemas, which FERRULE_MCP_SCHEMA points to.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Dialer, HttpError, type Revision } from '@ferrule/protocol'
import Ajv from 'ajv'
import Ajv2020 from 'ajv/dist/2020.js'

export const SCHEMA_DIRECTORY = process.env.FERRULE_MCP_SCHEMA

type Side = 'Client' | 'Server'

const formats = {
  uri: (text: string) => URL.canParse(text),
  'uri-template': /^(?:[^{}\s]|\{[^{}\s]+\})*$/,
  byte: (text: string) => Buffer.from(text, 'base64').toString('base64') === text,
}
const ERRORS: Record<number, string> = {
  [-32020]: 'HeaderMismatchError',
  [-32021]: 'MissingRequiredClientCapabilityError',
  [-32022]: 'UnsupportedProtocolVersionError',
}

class Specification {
  readonly definitions: Record<string, any>
  private readonly ajv: Ajv
  private readonly prefix: string

  constructor(revision: Revision) {
    const schema = JSON.parse(readFileSync(join(SCHEMA_DIRECTORY!, revision, 'schema.json'), 'utf8'))
    const options = { strict: false, formats, validateSchema: false, inlineRefs: false, code: { optimize: false } }
    this.ajv = new (schema.$defs ? Ajv2020 : Ajv)(options).addSchema(schema, 'mcp')
    this.definitions = schema.$defs ?? schema.definitions
    this.prefix = schema.$defs ? 'mcp#/$defs/' : 'mcp#/definitions/'
  }

  /** The name of each method's definition in a union such as `ClientRequest`. */
  members(union: string): Map<string, string> {
    const definition = this.definitions[union]
    const names: string[] =
      definition?.anyOf?.map(({ $ref }: any) => $ref.split('/').pop()) ?? (definition ? [union] : [])
    return new Map(names.map((name) => [this.definitions[name].properties.method.const, name]))
  }

  faults(name: string, value: unknown): string[] {
    const validate = this.ajv.getSchema(this.prefix + name)!
    return validate(value) ? [] : [`not a ${name}: ${this.ajv.errorsText(validate.errors)}`]
  }
}

const specifications = new Map<Revision, Specification>()

/** The messages of one connection. Methods under `acme/` and those of the tasks extension have no definition. */
export class Wire {
  readonly messages: { from: Side; message: any }[] = []
  /** Stays empty without the schemas. */
  readonly faults: string[] = []
  private readonly methods = new Map<string, string>()
  private readonly specification: Specification | undefined

  constructor(private readonly revision: Revision) {
    if (SCHEMA_DIRECTORY && !specifications.has(revision)) specifications.set(revision, new Specification(revision))
    this.specification = specifications.get(revision)
  }

  /** The same transport, with all that crosses it recorded. */
  tap(dial: Dialer): Dialer {
    return (events) => {
      const transport = dial({
        ...events,
        message: (text, via) => {
          this.record('Server', JSON.parse(text))
          events.message(text, via)
        },
        failed: (id, error) => {
          // An answer that came with an HTTP error status.
          if (error instanceof HttpError && error.cause)
            this.record('Server', JSON.parse(JSON.stringify({ jsonrpc: '2.0', id, error: error.cause })))
          events.failed(id, error)
        },
      })
      const send = transport.send.bind(transport)
      transport.send = (text, ...rest) => {
        this.record('Client', JSON.parse(text))
        return send(text, ...rest)
      }
      return transport
    }
  }

  record(from: Side, message: any): void {
    this.messages.push({ from, message })
    if (message.method && 'id' in message) this.methods.set(`${from} ${message.id}`, message.method)
    if (!this.specification) return
    for (const fault of [...this.specification.faults('JSONRPCMessage', message), ...this.check(from, message)])
      this.faults.push(`${from} sent ${JSON.stringify(message).slice(0, 600)}, which is ${fault}`)
  }

  /** The requests and notifications with this method, from either side. */
  sent(method: string): any[] {
    return this.messages.map(({ message }) => message).filter((message) => message.method === method)
  }

  /** The methods that the revision defines and that neither side has sent. */
  unused(): string[] {
    return ['ClientRequest', 'ClientNotification', 'ServerRequest', 'ServerNotification']
      .flatMap((union) => [...this.specification!.members(union).keys()])
      .filter((method) => this.sent(method).length === 0)
  }

  private check(from: Side, message: any): string[] {
    const specification = this.specification!
    const modern = this.revision === '2026-07-28'
    const isExtension = (method: string) =>
      method.startsWith('acme/') || (modern && /^(notifications\/)?tasks/.test(method))
    if (message.method) {
      const kind = 'id' in message ? 'Request' : 'Notification'
      const name = specification.members(from + kind).get(message.method)
      if (name) return specification.faults(name, message)
      if (!isExtension(message.method)) return [`not a ${from}${kind}`]
      return modern && kind === 'Request' ? specification.faults('RequestParams', message.params) : []
    }
    const asker = from === 'Client' ? 'Server' : 'Client'
    const method = this.methods.get(`${asker} ${message.id}`)
    if (!method) return ['an answer to no request']
    this.methods.delete(`${asker} ${message.id}`)
    const { result, error } = message
    if (error) return ERRORS[error.code] && modern ? specification.faults(ERRORS[error.code]!, message) : []
    if (modern && result?.resultType === 'input_required') return specification.faults('InputRequiredResult', result)
    if (isExtension(method) || (modern && result?.resultType === 'task')) {
      return [
        ...specification.faults('Result', result),
        ...(result.inputRequests ? specification.faults('InputRequests', result.inputRequests) : []),
        ...(result.status === 'completed' ? specification.faults('CallToolResult', result.result) : []),
      ]
    }
    const name =
      specification
        .members(`${asker}Request`)
        .get(method)
        ?.replace(/Request$/, 'Result') ?? ''
    return specification.faults(name in specification.definitions ? name : 'EmptyResult', result)
  }
}
