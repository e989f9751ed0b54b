import { andThen, invalidParams, isObject, type JsonObject, type MaybePromise } from '@ferrule/jsonrpc'
import type { Call, GetPromptResult, Prompt, PromptMessage, Result } from '@ferrule/protocol'
import { type Checker, describeIssues, type Infer, type Schema } from '@ferrule/protocol/schema'
import type { Completer } from './completion.js'
import { checkMessage } from './content.js'
import type { Context } from './context.js'
import { checkerFor, checkOptions, type Presentation, unknownName } from './definition.js'
import type { Entry, Registration, Registry } from './registry.js'
import { askCaller, replay } from './replay.js'

export interface PromptOptions<Input extends Schema | undefined = Schema> extends Presentation {
  /** A schema of an object. Clients send every argument as a string. */
  input?: Input
  /** Suggestions by argument. An `enum` in the schema suggests its own values. */
  complete?: Record<string, Completer>
}

export type PromptHandler<Input extends Schema | undefined> = (
  args: Infer<Input> & (Input extends Schema ? unknown : Record<string, string>),
  context: Context,
) => MaybePromise<string | PromptMessage[] | GetPromptResult>

export interface PromptEntry extends Entry {
  readonly definition: Prompt
  readonly input: Checker | undefined
  readonly complete: Record<string, Completer | undefined>
  readonly handler: (args: unknown, context: Context) => unknown
}

function promptResult(value: unknown): Result {
  if (typeof value === 'string') return { messages: [{ role: 'user', content: { type: 'text', text: value } }] }
  const result = Array.isArray(value) ? { messages: value } : value
  if (!isObject(result) || !Array.isArray(result.messages))
    throw new TypeError('A prompt must return a string, an array of messages, or { messages }')
  result.messages.forEach(checkMessage)
  return result
}

export class Prompts {
  constructor(
    private readonly server: string,
    readonly registry: Registry<PromptEntry>,
  ) {}

  add(name: string, options: PromptOptions<Schema | undefined>, handler: PromptEntry['handler']): Registration {
    checkOptions(`Prompt "${name}"`, options, ['input', 'complete'], handler)
    const { title, description, icons, _meta } = options
    const input = checkerFor(`Prompt "${name}", input`, options.input, 'input')
    const { properties = {}, required = [] } = (input?.jsonSchema ?? {}) as {
      properties?: Record<string, JsonObject>
      required?: string[]
    }
    const fields = Object.entries(properties)
    const listed = fields.map(([key, field]) => ({
      name: key,
      title: field.title as string | undefined,
      description: field.description as string | undefined,
      required: required.includes(key),
    }))
    const choices = fields.map(([key, field]) => [key, Array.isArray(field.enum) ? field.enum.map(String) : undefined])
    const definition = { name, title, description, icons, arguments: input && listed, _meta }
    return this.registry.add(name, {
      definition,
      input,
      complete: { ...Object.fromEntries(choices), ...options.complete },
      handler,
    })
  }

  find(name: unknown): PromptEntry {
    const entry = this.registry.get(name)
    if (entry) return entry
    throw unknownName('prompt', name, this.registry.names())
  }

  get(call: Call): MaybePromise<Result> {
    const { input, handler, definition } = this.find(call.params.name)
    const args = call.params.arguments ?? {}
    if (!isObject(args)) throw invalidParams('"arguments" must be an object')
    return andThen(input ? input.check(args) : { value: args }, (checked) => {
      if (checked.issues)
        throw invalidParams(`Invalid arguments for prompt "${definition.name}": ${describeIssues(checked.issues)}`)
      return replay(
        this.server,
        call,
        (context) => andThen(handler(checked.value, context), promptResult),
        (round) => askCaller(this.server, call, round, true),
      )
    })
  }
}
