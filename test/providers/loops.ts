// Each provider's own client in a tool loop. sdks.test.ts runs these, and checks this file with tsc, so it has no casts.
import { createOpenAI } from '@ai-sdk/openai'
import Anthropic from '@anthropic-ai/sdk'
import {
  aiSdkTools,
  anthropicTools,
  geminiTools,
  openAIChatTools,
  openAIResponsesTools,
  type ToolSource,
} from '@ferrule/client/providers'
import { type Content, GoogleGenAI } from '@google/genai'
import { generateText, jsonSchema, stepCountIs, tool } from 'ai'
import OpenAI from 'openai'

const model = 'scripted'
const apiKey = 'dummy'

export async function chat(source: ToolSource, baseURL: string) {
  const client = new OpenAI({ baseURL, apiKey })
  const tools = openAIChatTools(source, { strict: true })
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: 'user', content: 'Go' }]
  for (;;) {
    const { choices } = await client.chat.completions.create({ model, messages, tools: tools.definitions() })
    const { message } = choices[0]!
    const replies = await tools.run(message)
    if (replies.length === 0) return
    messages.push(message, ...replies)
  }
}

export async function responses(source: ToolSource, baseURL: string) {
  const client = new OpenAI({ baseURL, apiKey })
  const tools = openAIResponsesTools(source, { strict: true })
  let input: OpenAI.Responses.ResponseInput = [{ role: 'user', content: 'Go' }]
  let previous_response_id: string | undefined
  while (input.length > 0) {
    const response: OpenAI.Responses.Response = await client.responses.create({
      model,
      input,
      previous_response_id,
      tools: tools.definitions(),
    })
    previous_response_id = response.id
    input = await tools.run(response.output)
  }
}

export async function anthropic(source: ToolSource, baseURL: string) {
  const client = new Anthropic({ baseURL, apiKey, authToken: null })
  const tools = anthropicTools(source)
  const messages: Anthropic.MessageParam[] = [{ role: 'user', content: 'Go' }]
  for (;;) {
    const { content } = await client.messages.create({ model, max_tokens: 100, messages, tools: tools.definitions() })
    const replies = await tools.run(content)
    if (replies.length === 0) return
    messages.push({ role: 'assistant', content }, ...replies)
  }
}

export async function gemini(source: ToolSource, baseUrl: string) {
  const client = new GoogleGenAI({ apiKey, vertexai: false, httpOptions: { baseUrl } })
  const tools = geminiTools(source)
  const contents: Content[] = [{ role: 'user', parts: [{ text: 'Go' }] }]
  for (;;) {
    const response = await client.models.generateContent({ model, contents, config: { tools: tools.definitions() } })
    const content = response.candidates?.[0]?.content
    const replies = await tools.run(content)
    if (!content || replies.length === 0) return
    contents.push(content, ...replies)
  }
}

export async function aiSdk(source: ToolSource, baseURL: string) {
  const clock = tool({ inputSchema: jsonSchema({ type: 'object' }), execute: async () => 'noon' })
  await generateText({
    model: createOpenAI({ baseURL, apiKey })(model),
    prompt: 'Go',
    tools: aiSdkTools(source, { dialect: 'openai-strict', tools: { clock } }),
    stopWhen: stepCountIs(5),
  })
}
