// A tool result as text and media that a provider will take. A result stays in the conversation, so one block
// that the provider rejects would fail every later request: whatever is doubtful is left out, and the model is told.
import { FerruleError } from '@ferrule/jsonrpc'
import { type CallToolResult, type ContentBlock, fromBase64 } from '@ferrule/protocol'

export interface OutputOptions {
  /** The most text of one result that the model sees; the middle of a longer one is cut. Default 100,000. */
  maxOutputChars?: number
  /** The most media in one result, in bytes of base64. Default 5 MiB. */
  maxMediaBytes?: number
  /** The most images and files in one result. Default 20. */
  maxMediaItems?: number
  /** The media types that the model takes, out of those that the API can carry. `[]` suits a text-only model. */
  mediaTypes?: readonly string[]
  /** Show `structuredContent` beside the content too. By default it is shown only when there is no content. */
  structuredContent?: boolean
}

export type Media = { mimeType: string; data: string }
export type Part = string | Media
export type Output = { parts: Part[]; isError: boolean }

export const IMAGES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'] as const
export const PDF = 'application/pdf'

const SIGNATURES = Object.entries({ iVBORw0KGgo: IMAGES[0], '/9j/': IMAGES[1], UklGR: IMAGES[2], R0lGOD: IMAGES[3] })
const TEXTUAL = /^text\/|[/+](json|xml|yaml)$/
const MAX_NOTES = 5

export const textOf = (parts: Part[]): string => parts.filter((part) => typeof part === 'string').join('\n\n')
export const mediaOf = (parts: Part[]): Media[] => parts.filter((part) => typeof part !== 'string')
export const dataUrl = ({ mimeType, data }: Media): string => `data:${mimeType};base64,${data}`

/** For an API that has no error flag. */
export const labelled = ({ parts, isError }: Output): Part[] => (isError ? ['The tool call failed.', ...parts] : parts)

function partsOf(block: ContentBlock): Part[] {
  switch (block?.type) {
    case 'text':
      return [String(block.text ?? '')]
    case 'image':
    case 'audio':
      return [block]
    case 'resource_link': {
      const { uri, name, title, description, mimeType, size } = block
      return [`Link to a resource: ${JSON.stringify({ uri, name, title, description, mimeType, size })}`]
    }
    case 'resource': {
      const { uri, mimeType = '', text, blob } = { text: undefined, blob: '', ...block.resource }
      return [`Resource ${uri}:`, typeof text === 'string' ? text : { mimeType, data: blob }]
    }
    default:
      return [JSON.stringify(block) ?? '']
  }
}

/** Keeps the first four fifths and the last fifth of the budget, since logs and traces end with what matters. */
function cutText(parts: Part[], budget: number): Part[] {
  const total = parts.reduce((sum, part) => sum + (typeof part === 'string' ? part.length : 0), 0)
  if (total <= budget) return parts
  const from = Math.ceil(budget * 0.8)
  const to = total - (budget - from)
  let notice = `\n[Cut here: ${to - from} of ${total} characters. To see them, ask the tool for less at a time.]\n`
  let end = 0
  return parts.map((part) => {
    if (typeof part !== 'string') return part
    const start = end
    end += part.length
    if (end <= from || start >= to) return part
    const text = part.slice(0, Math.max(0, from - start)) + notice + part.slice(to - start)
    notice = ''
    return text
  })
}

/** Checks the options once, and returns the function that applies them. The result always has some text or media. */
export function renderer(
  options: OutputOptions,
  carried: readonly string[],
  byDefault = carried,
): (result: CallToolResult) => Output {
  const { maxOutputChars = 100_000, maxMediaBytes = 5 * 2 ** 20, maxMediaItems = 20, mediaTypes = byDefault } = options
  for (const [name, value] of Object.entries({ maxOutputChars, maxMediaBytes, maxMediaItems })) {
    if (value === Infinity || (Number.isInteger(value) && value >= 0)) continue
    throw new FerruleError('invalid_option', `${name} is ${value}. Give a whole number of 0 or more, or Infinity.`)
  }

  return ({ content, structuredContent, isError }) => {
    const parts: Part[] = []
    const omitted: string[] = []
    let bytes = 0
    let items = 0

    const add = (part: Part): void => {
      if (typeof part !== 'string') addMedia(String(part.mimeType), String(part.data ?? '').replace(/\s/g, ''))
      else if (typeof parts.at(-1) === 'string') parts[parts.length - 1] += `\n\n${part}`
      else parts.push(part)
    }
    const addMedia = (declared: string, data: string): void => {
      const type = declared.replace(/;.*/s, '').trim().toLowerCase().slice(0, 100)
      // Anthropic rejects an image whose bytes are not of the declared type.
      const mimeType = type.startsWith('image/') ? SIGNATURES.find(([start]) => data.startsWith(start))?.[1] : type
      const omit = (reason: string): void => {
        omitted.push(`${type || 'binary data'} of about ${Math.floor(data.length * 0.75)} bytes (${reason})`)
      }
      if (data === '' || data.length % 4 !== 0 || /[^A-Za-z0-9+/]/.test(data.replace(/==?$/, '')))
        omit('not valid base64')
      else if (TEXTUAL.test(type)) add(new TextDecoder().decode(fromBase64(data)))
      else if (!mimeType || !carried.includes(mimeType) || !mediaTypes.includes(mimeType)) omit('unsupported format')
      else if (items >= maxMediaItems || bytes + data.length > maxMediaBytes) omit('over the media budget')
      else {
        items++
        bytes += data.length
        parts.push({ mimeType, data })
      }
    }

    const blocks = Array.isArray(content) ? content : []
    for (const block of blocks) {
      const audience = block?.annotations?.audience
      if (Array.isArray(audience) && audience.includes('user') && !audience.includes('assistant')) {
        omitted.push('content meant only for the user')
      } else partsOf(block).forEach(add)
    }
    if (structuredContent !== undefined && (options.structuredContent || blocks.length === 0)) {
      add(JSON.stringify(structuredContent))
    }
    const shown = cutText(parts, maxOutputChars)
    if (omitted.length > MAX_NOTES) omitted.splice(MAX_NOTES, Infinity, `and ${omitted.length - MAX_NOTES} more`)
    if (omitted.length > 0) shown.push(`[Left out: ${omitted.join('; ')}]`)
    // Providers reject blank text blocks, and JSON that holds half of a surrogate pair.
    const clean = shown.flatMap((part): Part[] =>
      typeof part !== 'string' ? [part] : part.trim() ? [part.replace(/\p{Surrogate}/gu, '\uFFFD')] : [],
    )
    return { parts: clean.length > 0 ? clean : ['[The tool returned no content.]'], isError: isError === true }
  }
}
