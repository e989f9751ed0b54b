import { FerruleError, messageOf } from '@ferrule/jsonrpc'
import { type CallToolResult, excerpt, type Result, type Tool } from '@ferrule/protocol'
import {
  type Checker,
  compileSchema,
  createChecker,
  describeIssues,
  type MethodDefinition,
  type Schema,
} from '@ferrule/protocol/schema'

type Check = ReturnType<typeof compileSchema> | FerruleError

/** Checks tool results against output schemas. A schema is compiled once, however often its tool is listed. */
export class OutputChecks {
  private byText = new Map<string, Check>()
  private readonly byTool = new WeakMap<Tool, Check>()

  /** The tools whose results can be checked. The others are reported and left out. */
  usable(tools: Tool[], diagnostic: (text: string) => void): Tool[] {
    const earlier = this.byText
    this.byText = new Map()
    return tools.filter((tool) => {
      const check = this.checkFor(tool, earlier)
      if (check instanceof FerruleError) diagnostic(`Tool "${excerpt(tool.name)}" is left out. ${check.message}`)
      return !(check instanceof FerruleError)
    })
  }

  /** Returns what checks a result of this tool. Throws if none could be checked, so that the tool is not run. */
  prepare(tool: Tool): (result: CallToolResult) => void {
    const check = this.byTool.get(tool) ?? this.checkFor(tool, this.byText)
    if (check instanceof FerruleError) throw check
    return ({ isError, structuredContent }) => {
      if (isError || !check) return
      const issues =
        structuredContent === undefined
          ? [{ path: [], message: 'structuredContent is missing' }]
          : check(structuredContent)
      if (!issues) return
      const message = `The tool ran, but its result does not match its output schema (validateOutput): ${describeIssues(issues)}`
      throw new FerruleError('invalid_response', message)
    }
  }

  private checkFor(tool: Tool, known: Map<string, Check>): Check | undefined {
    if (!tool.outputSchema) return undefined
    const text = JSON.stringify(tool.outputSchema)
    let check = known.get(text) ?? this.byText.get(text)
    try {
      check ??= compileSchema(tool.outputSchema)
    } catch (error) {
      check = new FerruleError(
        'invalid_schema',
        `Its output schema cannot be used (validateOutput): ${excerpt(messageOf(error), 400)}`,
      )
    }
    this.byText.set(text, check)
    this.byTool.set(tool, check)
    return check
  }
}

const checkers = /* @__PURE__ */ new WeakMap<Schema, Checker>()

/** The result of a custom method, as its definition's schema reads it. */
export async function checkResult({ name, result: schema }: MethodDefinition, result: Result): Promise<unknown> {
  if (!schema) return result
  const checker = checkers.get(schema) ?? createChecker(schema, 'input')
  checkers.set(schema, checker)
  const { _meta, resultType: _, ...own } = result
  const checked = await checker.check(own)
  if (!checked.issues) return checked.value
  throw new FerruleError(
    'invalid_response',
    `The result of ${name} does not match its schema: ${describeIssues(checked.issues)}`,
  )
}
