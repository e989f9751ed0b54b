/** Makes any text safe to print: what could move the cursor, recolour or reorder is shown as an escape. */
export const printable = (text: string): string =>
  text
    .replace(/\r\n/g, '\n')
    .replace(
      /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )

/** Results go to stdout. Everything else goes here, to stderr. */
export function report(line: string): void {
  process.stderr.write(`${printable(line)}\n`)
}
