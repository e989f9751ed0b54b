// Puts a server's questions to the person at the terminal.
import { openSync } from 'node:fs'
import type { ElicitResult, FormQuestion, QuestionContext, UrlQuestion } from '@ferrule/client'
import { FerruleError, messageOf } from '@ferrule/jsonrpc'
import { excerpt } from '@ferrule/protocol'
import { indent } from './output.js'
import { holdStatus, printable, report } from './terminal.js'

type Handler<Question> = (question: Question, context: QuestionContext & { server: string }) => Promise<ElicitResult>

export interface Questions {
  onElicit: Handler<FormQuestion>
  onElicitUrl: Handler<UrlQuestion>
}

/** Resolves with the next line that is typed. It rejects when the input ends, or the question is withdrawn. */
export type AskLine = (prompt: string) => Promise<string>

const ENDED = new Error('The input ended')

/** Asks until the answer is the start of one of these words. */
export async function choose<Word extends string>(
  ask: AskLine,
  prompt: string,
  words: Word[],
  usual?: Word,
): Promise<Word> {
  for (;;) {
    const typed = (await ask(prompt)).trim().toLowerCase()
    const word = typed ? words.find((each) => each.startsWith(typed)) : usual
    if (word) return word
  }
}

/** Stdin may have brought the arguments, so the keyboard is looked for elsewhere too. */
function openKeyboard(): NodeJS.ReadStream | undefined {
  if (!process.stderr.isTTY) return undefined
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin
  try {
    const { ReadStream } = process.getBuiltinModule('node:tty')
    return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'))
  } catch {
    return undefined
  }
}

async function converse(
  input: NodeJS.ReadStream,
  signal: AbortSignal,
  talk: (ask: AskLine) => Promise<ElicitResult>,
): Promise<ElicitResult> {
  const editor = process.getBuiltinModule('node:readline').createInterface({ input, output: process.stderr, signal })
  // The editor takes Ctrl-C as a key, so the system sends no signal.
  editor.on('SIGINT', () => {
    process.stderr.write('\n')
    process.emit('SIGINT', 'SIGINT')
  })
  const lines = editor[Symbol.asyncIterator]()
  let open = true
  editor.on('close', () => (open = false))
  holdStatus(true)
  try {
    return await talk(async (prompt) => {
      editor.setPrompt(printable(prompt))
      if (open) editor.prompt()
      const { done, value } = await lines.next()
      if (done) throw ENDED
      return value
    })
  } catch (error) {
    if (error !== ENDED) throw error
    if (signal.reason?.name !== 'AbortError') report(signal.aborted ? '\nThe question was withdrawn' : '')
    return { action: 'cancel' }
  } finally {
    editor.close()
    if (input !== process.stdin) input.destroy()
    holdStatus(false)
  }
}

async function visit(ask: AskLine, { url }: UrlQuestion): Promise<ElicitResult> {
  if (!URL.canParse(url)) return { action: 'decline' }
  const { href, hostname, protocol } = new URL(url)
  report(`  Address: ${href}\n  Host:    ${hostname}`)
  if (/(^|\.)xn--/.test(hostname)) report('  Warning: this host has non-ASCII letters, and may imitate another')
  if (protocol !== 'https:') report('  Warning: this page is not encrypted')
  if ((await choose(ask, 'Open it in your browser? [y/N] ', ['yes', 'no'], 'no')) === 'no') return { action: 'decline' }
  const { openBrowser } = await import('@ferrule/client/oauth/node')
  await openBrowser(href).catch((error) => report(`${messageOf(error)}, or open the address yourself`))
  // A server that is answered before the visit is over can only ask again.
  await ask('Press Enter when you have finished there. ')
  return { action: 'accept' }
}

/** Without a terminal a question ends the command through `stop`, since a made-up "no" could pass for success. */
export function questionHandlers(stop: AbortController): Questions {
  let turn: Promise<unknown> = Promise.resolve()
  const handler =
    <Question extends { message: string }>(
      talk: (ask: AskLine, question: Question) => Promise<ElicitResult>,
    ): Handler<Question> =>
    (question, { server, signal }) => {
      const answer = turn.then(() => {
        signal.throwIfAborted()
        const keyboard = openKeyboard()
        if (!keyboard) {
          const cause = `${server} asks "${excerpt(String(question.message))}", and there is no terminal to answer on`
          stop.abort(new FerruleError('no_terminal', `${cause}. Run this in one, or add --no-input`))
          throw stop.signal.reason
        }
        return converse(keyboard, signal, (ask) => {
          report(`${server} asks:\n${indent(String(question.message))}`)
          return talk(ask, question)
        })
      })
      turn = answer.catch(() => {})
      return answer
    }
  return {
    onElicit: handler(async (ask, question: FormQuestion) => (await import('./form.js')).fillForm(ask, question)),
    onElicitUrl: handler(visit),
  }
}
