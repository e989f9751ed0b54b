import { type AdapterOptions, Catalog, type ToolAdapter, type ToolSource } from './catalog.js'
import { type Media, mediaOf, PDF, renderer, textOf } from './output.js'
import type { ObjectSchema } from './schema.js'

export interface GeminiOptions extends AdapterOptions {
  /** Put images and PDFs inside the function response. Default true; models before Gemini 3 need false. */
  nestedMedia?: boolean
}

type Declaration = { name: string; description: string; parametersJsonSchema: ObjectSchema }
export type GeminiTool = { functionDeclarations: Declaration[] }
/** The candidate's `content`. */
export type GeminiTurn = { parts?: readonly { functionCall?: { id?: string; name?: string; args?: unknown } }[] }
type Inline = { inlineData: Media }
type FunctionResponse = {
  id?: string
  name: string
  response: { output: string } | { error: string }
  parts?: Inline[]
}
export type GeminiReply = { role: 'user'; parts: ({ functionResponse: FunctionResponse } | Inline)[] }

const NESTABLE = ['image/png', 'image/jpeg', 'image/webp', PDF]
const AUDIO = ['wav', 'mp3', 'mpeg', 'aiff', 'aac', 'ogg', 'flac'].map((format) => `audio/${format}`)

/** Tools for Gemini's `generateContent` API. */
export function geminiTools(
  source: ToolSource,
  options: GeminiOptions = {},
): ToolAdapter<GeminiTool, GeminiTurn | undefined, GeminiReply> {
  const render = renderer(options, [...NESTABLE, ...AUDIO, 'video/mp4', 'video/webm'])
  const nests = ({ inlineData }: Inline): boolean =>
    options.nestedMedia !== false && NESTABLE.includes(inlineData.mimeType)
  const catalog = new Catalog<Declaration>(source, 'gemini', options, ({ name, description, schema }) => ({
    name,
    description,
    parametersJsonSchema: schema,
  }))
  return {
    definitions() {
      const functionDeclarations = catalog.definitions()
      return functionDeclarations.length > 0 ? [{ functionDeclarations }] : []
    },
    async run(content, runOptions) {
      const calls = (content?.parts ?? []).flatMap((part) => part.functionCall ?? [])
      const results = await Promise.all(
        calls.map(async ({ id, name = '', args }) => {
          const { parts, isError } = render(await catalog.call(name, args, runOptions))
          const media = mediaOf(parts).map((inlineData) => ({ inlineData }))
          // Always a string: in a JSON response, Gemini takes any `$ref` key for a reference to a part.
          const text = textOf(parts) || '[See the attached media.]'
          const functionResponse: FunctionResponse = { name, response: isError ? { error: text } : { output: text } }
          if (id !== undefined) functionResponse.id = id
          if (media.some(nests)) functionResponse.parts = media.filter(nests)
          return { functionResponse, beside: media.filter((part) => !nests(part)) }
        }),
      )
      const responses = results.map(({ functionResponse }) => ({ functionResponse }))
      return calls.length > 0
        ? [{ role: 'user', parts: [...responses, ...results.flatMap(({ beside }) => beside)] }]
        : []
    },
  }
}
