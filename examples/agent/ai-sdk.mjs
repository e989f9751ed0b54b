// The AI SDK runs the loop. Its tools are a live view of the hub, so what ToolSearch loads is there in the next step.
import { openai } from '@ai-sdk/openai'
import { aiSdkTools } from '@ferrule/client/providers'
import { generateText, stepCountIs } from 'ai'
import { openHub, prompt } from './hub.mjs'

if (!process.env.OPENAI_API_KEY) throw new Error('Set OPENAI_API_KEY')
const hub = await openHub()
try {
  const model = openai(process.env.MODEL ?? 'gpt-5.5')
  const { text } = await generateText({ model, prompt, tools: aiSdkTools(hub), stopWhen: stepCountIs(10) })
  console.log(text || 'The model gave no answer within 10 steps.')
} finally {
  await hub.close()
}
