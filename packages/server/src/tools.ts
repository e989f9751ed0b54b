import {
  andThen,
  invalidParams,
  isObject,
  isPromise,
  type JsonObject,
  type MaybePromise,
  RpcError,
} from '@ferrule/jsonrpc'
import {
  bindTool,
  type Call,
  type CallToolResult,
  type ContentBlock,
  errorResult,
  headerParamsOf,
  isModern,
  maskError,
  type Result,
  type Servable,
  type Tool,
  type ToolAnnotations,
  textResult,
} from '@ferrule/protocol'
import { type Checker, describeIssues, type Infer, type InferInput, type Schema } from '@ferrule/protocol/schema'
import { isBlock } from './content.js'
import { type Context, HandlerContext } from './context.js'
import { checkerFor, checkOptions, type Presentation, unknownName } from './definition.js'
import type { Entry, Registration, Registry } from './registry.js'
import { askCaller, attempt, type Handler, type Interrupted, replay } from './replay.js'
import { NO_MEMORY, type Round } from './round.js'
import { requireTasks, type TaskOptions, type Tasks, takesTasks, taskOptionsOf } from './tasks.js'

/** Thrown by a tool to fail with a message that the model is meant to read. Any other error's text is hidden. */
export class ToolError extends Error {
  override name = 'ToolError'
}

/** Returned by a tool that has `output`, to give its own content beside the value. */
export class StructuredResult<Value> {
  constructor(
    readonly value: Value,
    readonly result: Omit<CallToolResult, 'structuredContent'>,
  ) {}
}

export interface ToolOptions<Input extends Schema | undefined = Schema, Output extends Schema | undefined = Schema>
  extends Presentation {
  /** A Standard Schema or a JSON Schema, of an object. */
  input?: Input
  /** With this, the handler returns the value, which is checked and sent as `structuredContent` and as text. */
  output?: Output
  annotations?: ToolAnnotations
  /** Run as a task, for clients that take tasks. */
  task?: boolean | TaskOptions
}

// biome-ignore lint/suspicious/noConfusingVoidType: a handler with no return statement has this type
export type ToolReturn = string | ContentBlock | ContentBlock[] | CallToolResult | void

type Literals = '' | 0 | boolean | Literals[] | { [key: string]: Literals }

/**
 * Always `never`. A handler with no parameters is typed before its schema `S` is inferred, and the compiler would
 * widen its `type: 'text'` to `string` if it saw no literal in the expected type.
 */
export type KeepLiterals<S> = [S] extends [never] ? Literals : never

// `Infer` and `InferInput` stand outside any condition, so that a wrapper that is generic in its schemas compiles.
export type ToolHandler<Input extends Schema | undefined, Output extends Schema | undefined> = (
  args: Infer<Input>,
  context: Context,
) => MaybePromise<
  | InferInput<NonNullable<Output>>
  | (Output extends Schema ? StructuredResult<InferInput<Output>> : ToolReturn)
  | KeepLiterals<Output>
>

export interface ToolEntry extends Entry {
  readonly definition: Tool
  readonly input: Checker | undefined
  readonly output: Checker | undefined
  readonly task: TaskOptions | undefined
  readonly repeatable: boolean
  readonly handler: (args: unknown, context: Context) => unknown
}

const NO_ARGUMENTS = { type: 'object', properties: {} }

function plainResult(value: unknown): Result {
  if (typeof value === 'string') return textResult(value)
  if (value === undefined) return { content: [] }
  if (isObject(value) && Array.isArray(value.content) && value.content.every(isBlock)) return value
  if (isBlock(value)) return { content: [value] }
  return Array.isArray(value) && value.every(isBlock) ? { content: value } : textResult(JSON.stringify(value))
}

function structuredResult(name: string, output: Checker, returned: unknown): MaybePromise<Result> {
  const own = returned instanceof StructuredResult ? returned : undefined
  return andThen(output.check(own ? own.value : returned), (checked) => {
    if (checked.issues)
      throw new TypeError(`Tool "${name}" returned what its output schema forbids: ${describeIssues(checked.issues)}`)
    return { ...(own?.result ?? textResult(JSON.stringify(checked.value))), structuredContent: checked.value }
  })
}

export class Tools {
  constructor(
    readonly registry: Registry<ToolEntry>,
    private readonly tasks: Tasks,
    private readonly owner: Pick<Servable, 'onError'> & { info: { name: string } },
  ) {}

  add(
    name: string,
    options: ToolOptions<Schema | undefined, Schema | undefined>,
    handler: ToolEntry['handler'],
  ): Registration {
    const owner = `Tool "${name}"`
    checkOptions(owner, options, ['input', 'output', 'annotations', 'task'], handler)
    const { title, description, icons, annotations, _meta } = options
    const input = checkerFor(`${owner}, input`, options.input, 'input')
    const output = checkerFor(`${owner}, output`, options.output, 'output')
    const schema: JsonObject = input?.jsonSchema ?? NO_ARGUMENTS
    if ((schema.type ?? 'object') !== 'object') throw new TypeError(`${owner}: its input must describe an object`)
    const inputSchema = { ...schema, type: 'object' as const }
    const definition: Tool = {
      name,
      title,
      description,
      icons,
      inputSchema,
      outputSchema: output?.jsonSchema,
      annotations,
      _meta,
    }
    headerParamsOf(definition)
    const task = taskOptionsOf(owner, options.task)
    const repeatable = !!(annotations?.readOnlyHint || annotations?.idempotentHint)
    return this.registry.add(name, { definition, input, output, task, repeatable, handler })
  }

  call(call: Call): MaybePromise<Result> {
    const entry = this.find(call)
    bindTool(call, entry.definition)
    const task = entry.task && takesTasks(call) ? entry.task : undefined
    // A legacy client has no way to take a task, so it waits for the result.
    if (entry.task?.required && isModern(call.client.revision)) requireTasks(call)
    return this.run(entry, call, (handler) => {
      if (task && !task.manual) return this.tasks.start(call, task, NO_MEMORY)
      const interrupted: Interrupted = async (round) =>
        task && round.open.size === 0
          ? this.tasks.start(call, task, await round.remember())
          : askCaller(this.owner.info.name, call, round, entry.repeatable)
      return replay(this.owner.info.name, call, handler, interrupted, task !== undefined)
    })
  }

  runInTask(call: Call, round: Round, interrupted: Interrupted): MaybePromise<Result> {
    return this.run(this.find(call), call, (handler) =>
      attempt(new HandlerContext(call, round, false), handler, interrupted),
    )
  }

  private find({ params }: Call): ToolEntry {
    const entry = this.registry.get(params.name)
    if (entry) return entry
    throw unknownName('tool', params.name, this.registry.names())
  }

  /** Checks the arguments, lets `start` run the handler, and turns what it throws into what the model may see. */
  private run(entry: ToolEntry, call: Call, start: (handler: Handler) => MaybePromise<Result>): MaybePromise<Result> {
    const { input, output, definition } = entry
    const args = call.params.arguments ?? {}
    if (!isObject(args)) throw invalidParams('"arguments" must be an object')
    try {
      const result = andThen(input ? input.check(args) : { value: args }, (checked) => {
        if (checked.issues)
          return errorResult(`Invalid arguments for tool "${definition.name}": ${describeIssues(checked.issues)}`)
        return start((context) =>
          andThen(
            entry.handler(checked.value, context),
            output ? (value) => structuredResult(definition.name, output, value) : plainResult,
          ),
        )
      })
      return isPromise(result) ? result.catch((error) => this.failure(call, error)) : result
    } catch (error) {
      return this.failure(call, error)
    }
  }

  private failure(call: Call, error: unknown): Result {
    if (error instanceof ToolError) return errorResult(error.message)
    // Nobody waits for a cancelled call, and its error is most likely the abort itself.
    if (error instanceof RpcError || call.exchange.aborted) throw error
    return errorResult(maskError(error, this.owner))
  }
}
