/** One way in which a value breaks its schema. */
export interface Issue {
  path: (string | number)[]
  message: string
}

export const MAX_ISSUES = 10

export const clip = (text: string, length = 300): string => (text.length > length ? `${text.slice(0, length)}…` : text)

/** Someone else's value as short JSON, which has no line breaks or escape characters. */
export const quote = (value: unknown): string => clip(`${JSON.stringify(value)}`, 100)

const describePath = (path: Issue['path']): string =>
  path
    .map((key, index) => (/^[a-z_$][\w$]{0,99}$/i.test(`${key}`) ? `${index ? '.' : ''}${key}` : `[${quote(key)}]`))
    .join('')

/** Issues as one bounded text, such as `items[0].price: expected number, got string; name: is required`. */
export const describeIssues = (issues: readonly Issue[]): string =>
  issues
    .slice(0, MAX_ISSUES)
    .map(({ path, message }) => (path.length ? `${clip(describePath(path))}: ` : '') + clip(message, 500))
    .join('; ') + (issues.length > MAX_ISSUES ? `; and ${issues.length - MAX_ISSUES} more` : '')
