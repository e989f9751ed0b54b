import { FerruleError } from '@ferrule/jsonrpc'

/**
 * Reads `stdio://npx?args=-y,@scope/pkg&cwd=/dir`. Arguments split at commas; `%2C` is a literal comma.
 * `URL` and `URLSearchParams` would refuse some commands, turn `+` into a space and drop all that follows `#`.
 */
export function parseStdioUrl(url: string): { command: string; args: string[]; cwd?: string } {
  // Arguments may hold secrets, so the message never repeats the URL.
  const fail = (problem: string): never => {
    throw new FerruleError(
      'invalid_stdio_url',
      `The stdio URL ${problem}. Write stdio://COMMAND?args=A,B&cwd=DIR, with %2C for ",", %26 for "&" and %25 for "%".`,
    )
  }
  const decode = (text: string): string => {
    try {
      return decodeURIComponent(text)
    } catch {
      return fail('has a broken % escape')
    }
  }
  const [, command, query = ''] = /^stdio:\/\/([^?]*)(?:\?(.*))?$/is.exec(url) ?? fail('must start with stdio://')
  // A URL serializer may add a slash after the host, or before a Windows drive.
  const target: ReturnType<typeof parseStdioUrl> = {
    command: decode(command ?? '').replace(/^\/(?=[a-z]:)|\/$/gi, '') || fail('names no command'),
    args: [],
  }
  for (const pair of query.split('&')) {
    if (!pair) continue
    const [, key, value] = /^(args|cwd)=(.*)$/s.exec(pair) ?? fail('has a parameter other than args and cwd')
    if (value && key === 'cwd') target.cwd = decode(value)
    else if (value) for (const arg of value.split(',')) target.args.push(decode(arg))
  }
  return target
}
