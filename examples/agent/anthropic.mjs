// The loop by hand, with the provider's own client.
import Anthropic from '@anthropic-ai/sdk'
import { anthropicTools } from '@ferrule/client/providers'
import { openHub, prompt } from './hub.mjs'

async function answer(tools) {
  const client = new Anthropic()
  const model = process.env.MODEL ?? 'claude-opus-5-6'
  const messages = [{ role: 'user', content: prompt }]
  for (let step = 0; step < 10; step++) {
    // The definitions grow as ToolSearch loads tools, so they are read for each request.
    const { content } = await client.messages.create({ model, max_tokens: 4096, messages, tools: tools.definitions() })
    const replies = await tools.run(content)
    if (replies.length === 0) return content.map((block) => block.text ?? '').join('')
    messages.push({ role: 'assistant', content }, ...replies)
  }
  return 'The model gave no answer within 10 steps.'
}

if (!process.env.ANTHROPIC_API_KEY) throw new Error('Set ANTHROPIC_API_KEY')
const hub = await openHub()
try {
  console.log(await answer(anthropicTools(hub)))
} finally {
  await hub.close()
}
