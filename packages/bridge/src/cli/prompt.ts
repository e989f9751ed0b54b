import { stringifyMember } from '@ferrule/jsonrpc'
import { argumentsOf } from './arguments.js'
import { defineCommand, usageError } from './command.js'
import { indent, listIn, print, printContent, printJson, textOf } from './output.js'
import { CLIENT_FLAGS, withServers } from './servers.js'
import { requireTarget } from './target.js'

export const command = defineCommand({
  usage: 'prompt NAME [ARGS_JSON | -] [OPTIONS] TARGET',
  about:
    "Prints a prompt's messages, each under its role. A lone message from the user is printed as it is.\n" +
    'With --json, prints the whole result.',
  flags: CLIENT_FLAGS,
  examples: [`ferrule prompt review '{"language":"rust"}' https://example.com/mcp`],
  async run(invocation) {
    const target = await requireTarget(invocation, 2)
    const [name, text] = invocation.words
    if (!name) throw usageError('Name the prompt. "ferrule prompts TARGET" lists them')
    const given = await argumentsOf(text)
    // A prompt's arguments are all strings.
    const args = Object.entries(given).map(([key, value]) => [
      key,
      typeof value === 'string' ? value : stringifyMember(given, key),
    ])
    return withServers(invocation, target, async (servers, options) => {
      const result = await servers.getPrompt(name, Object.fromEntries(args), options)
      if (invocation.flags.json) return printJson(result)
      const messages = listIn(result, 'messages')
      if (messages.length === 1 && messages[0]?.role === 'user') printContent([messages[0].content])
      else print(messages.map((message) => `${message?.role}:\n${indent(textOf([message?.content]))}`).join('\n\n'))
    })
  },
})
