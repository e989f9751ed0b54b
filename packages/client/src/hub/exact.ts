// A host gets tools as plain data, which it may change. Their text is kept aside, for where the hub is served.
import { detach, isObject, stringifyMember, withoutSource, withSource } from '@ferrule/jsonrpc'
import type { Call, Result, Service, Tool } from '@ferrule/protocol'

/** The text of each tool that writing it again would change. */
export const toolTexts = /* @__PURE__ */ new WeakMap<Tool, string>()

/** Notes the text of the tools in a list that has kept its own. */
export function noteTools(page: Result): void {
  if (!Array.isArray(page.tools)) return
  // The copy takes the text, so that the list itself stays plain.
  const tools = detach({ ...page, tools: [...page.tools] }, 'tools')
  tools.forEach((tool, at) => {
    const text = stringifyMember(tools, at)
    if (isObject(tool) && text !== JSON.stringify(tool)) toolTexts.set(tool as Tool, text)
  })
}

export async function listExactly(next: Service, call: Call): Promise<Result> {
  const { exchange } = call
  const { onSent } = exchange
  exchange.onSent = (link, id) => {
    link.keepToolList()
    onSent?.(link, id)
  }
  const page = await next(call)
  noteTools(page)
  return withoutSource(page)
}

/** The tool as it is now, with the text of all that nobody has changed. */
export function exactTool(tool: Tool): Tool {
  const text = toolTexts.get(tool)
  if (!text) return tool
  const original = JSON.parse(text)
  const emptied = { ...withSource(original, text) }
  for (const key in original) delete emptied[key]
  return { ...emptied, ...tool }
}
