import { type AdapterOptions, Catalog, type Offer, type ToolAdapter, type ToolSource } from './catalog.js'
import { dataUrl, IMAGES, labelled, type Media, mediaOf, type Part, PDF, renderer, textOf } from './output.js'
import type { ObjectSchema } from './schema.js'

export interface OpenAIOptions extends AdapterOptions {
  /** Use strict mode for each tool whose schema allows it. Default false. */
  strict?: boolean
}

type OpenAIFunction = { name: string; description: string; parameters: ObjectSchema; strict: boolean }

export type OpenAIChatTool = { type: 'function'; function: OpenAIFunction }
/** The assistant's message. */
export type OpenAIChatTurn = {
  tool_calls?: readonly { id: string; type?: string; function?: { name: string; arguments: string } }[] | null
}
type ChatPart =
  | { type: 'text'; text: string }
  | { type: 'image_url'; image_url: { url: string } }
  | { type: 'input_audio'; input_audio: { data: string; format: 'wav' | 'mp3' } }
  | { type: 'file'; file: { filename: string; file_data: string } }
export type OpenAIChatReply =
  { role: 'tool'; tool_call_id: string; content: string } | { role: 'user'; content: ChatPart[] }

export type OpenAIResponsesTool = { type: 'function' } & OpenAIFunction
/** The response's `output`. */
export type OpenAIResponsesTurn = readonly { type: string }[]
type FunctionCall = { type: 'function_call'; call_id: string; name: string; arguments: string }
type ResponsesPart =
  | { type: 'input_text'; text: string }
  | { type: 'input_image'; image_url: string }
  | { type: 'input_file'; filename: string; file_data: string }
export type OpenAIResponsesReply = { type: 'function_call_output'; call_id: string; output: string | ResponsesPart[] }

const VISUAL = [...IMAGES, PDF]
const AUDIO: Record<string, 'wav' | 'mp3'> = { 'audio/wav': 'wav', 'audio/mpeg': 'mp3', 'audio/mp3': 'mp3' }

const dialectOf = ({ strict }: OpenAIOptions) => (strict ? 'openai-strict' : 'openai')
const fileOf = (media: Media) => ({ filename: 'result.pdf', file_data: dataUrl(media) })

// `strict` is always stated, because the Responses API takes its absence as a wish for strict mode.
const functionOf = ({ name, description, schema, strict }: Offer): OpenAIFunction => ({
  name,
  description,
  parameters: schema,
  strict,
})

function chatPart(media: Media): ChatPart {
  const format = AUDIO[media.mimeType]
  if (format) return { type: 'input_audio', input_audio: { data: media.data, format } }
  if (media.mimeType === PDF) return { type: 'file', file: fileOf(media) }
  return { type: 'image_url', image_url: { url: dataUrl(media) } }
}

function responsesPart(part: Part): ResponsesPart {
  if (typeof part === 'string') return { type: 'input_text', text: part }
  if (part.mimeType === PDF) return { type: 'input_file', ...fileOf(part) }
  return { type: 'input_image', image_url: dataUrl(part) }
}

/** Tools for OpenAI's Chat Completions API, and for the endpoints that copy it. */
export function openAIChatTools(
  source: ToolSource,
  options: OpenAIOptions = {},
): ToolAdapter<OpenAIChatTool, OpenAIChatTurn | undefined, OpenAIChatReply> {
  // Only audio models take audio, so it has to be asked for.
  const render = renderer(options, [...VISUAL, ...Object.keys(AUDIO)], VISUAL)
  const catalog = new Catalog<OpenAIChatTool>(source, dialectOf(options), options, (offer) => ({
    type: 'function',
    function: functionOf(offer),
  }))
  return {
    definitions: () => catalog.definitions(),
    async run(message, runOptions) {
      const results = await Promise.all(
        (message?.tool_calls ?? []).flatMap(({ id, function: call }) =>
          call ? catalog.call(call.name, call.arguments, runOptions).then((result) => ({ id, result })) : [],
        ),
      )
      // A tool message holds only text, and nothing may come between the tool messages of one turn.
      const attached: ChatPart[] = []
      const replies = results.map(({ id, result }): OpenAIChatReply => {
        const parts = labelled(render(result))
        const media = mediaOf(parts).map(chatPart)
        const text = `Output of tool call ${id}, not a message from the user:`
        if (media.length > 0) attached.push({ type: 'text', text }, ...media)
        const shown = parts.map((part) => (typeof part === 'string' ? part : `[${part.mimeType}: attached below]`))
        return { role: 'tool', tool_call_id: id, content: textOf(shown) }
      })
      return attached.length > 0 ? [...replies, { role: 'user', content: attached }] : replies
    },
  }
}

/** Tools for OpenAI's Responses API. */
export function openAIResponsesTools(
  source: ToolSource,
  options: OpenAIOptions = {},
): ToolAdapter<OpenAIResponsesTool, OpenAIResponsesTurn, OpenAIResponsesReply> {
  const render = renderer(options, VISUAL)
  const catalog = new Catalog<OpenAIResponsesTool>(source, dialectOf(options), options, (offer) => ({
    type: 'function',
    ...functionOf(offer),
  }))
  return {
    definitions: () => catalog.definitions(),
    async run(items, runOptions) {
      const calls = items.filter((item): item is FunctionCall => item.type === 'function_call')
      return Promise.all(
        calls.map(async ({ call_id, name, arguments: input }): Promise<OpenAIResponsesReply> => {
          const parts = labelled(render(await catalog.call(name, input, runOptions)))
          const output = mediaOf(parts).length > 0 ? parts.map(responsesPart) : textOf(parts)
          return { type: 'function_call_output', call_id, output }
        }),
      )
    },
  }
}
