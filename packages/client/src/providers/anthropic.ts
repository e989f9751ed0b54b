import { type AdapterOptions, Catalog, type ToolAdapter, type ToolSource } from './catalog.js'
import { IMAGES, type Part, PDF, renderer } from './output.js'
import type { ObjectSchema } from './schema.js'

export type AnthropicTool = { name: string; description: string; input_schema: ObjectSchema }
/** The `content` of the assistant's message. */
export type AnthropicTurn = readonly { type: string }[]
type ToolUse = { type: 'tool_use'; id: string; name: string; input: unknown }
type ImageType = (typeof IMAGES)[number]
type Block =
  | { type: 'text'; text: string }
  | { type: 'image'; source: { type: 'base64'; media_type: ImageType; data: string } }
  | { type: 'document'; source: { type: 'base64'; media_type: typeof PDF; data: string } }
type ToolResult = { type: 'tool_result'; tool_use_id: string; content: Block[]; is_error: boolean }
export type AnthropicReply = { role: 'user'; content: ToolResult[] }

function blockOf(part: Part): Block {
  if (typeof part === 'string') return { type: 'text', text: part }
  const { mimeType, data } = part
  if (mimeType === PDF) return { type: 'document', source: { type: 'base64', media_type: PDF, data } }
  return { type: 'image', source: { type: 'base64', media_type: mimeType as ImageType, data } }
}

/** Tools for Anthropic's Messages API. */
export function anthropicTools(
  source: ToolSource,
  options: AdapterOptions = {},
): ToolAdapter<AnthropicTool, AnthropicTurn, AnthropicReply> {
  const render = renderer(options, [...IMAGES, PDF])
  // An error result may hold only text.
  const renderError = renderer(options, [])
  const catalog = new Catalog<AnthropicTool>(source, 'anthropic', options, ({ name, description, schema }) => ({
    name,
    description,
    input_schema: schema,
  }))
  return {
    definitions: () => catalog.definitions(),
    async run(blocks, runOptions) {
      const calls = blocks.filter((block): block is ToolUse => block.type === 'tool_use')
      const content = await Promise.all(
        calls.map(async ({ id, name, input }): Promise<ToolResult> => {
          const result = await catalog.call(name, input, runOptions)
          const { parts, isError } = (result.isError ? renderError : render)(result)
          return { type: 'tool_result', tool_use_id: id, content: parts.map(blockOf), is_error: isError }
        }),
      )
      return content.length > 0 ? [{ role: 'user', content }] : []
    },
  }
}
