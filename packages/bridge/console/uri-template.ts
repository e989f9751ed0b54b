// RFC 6570, for values that are strings.
const EXPRESSION = /\{([+#./;?&]?)([^{}]+)\}/g

const nameOf = (variable: string) => variable.replace(/\*$|:\d+$/, '')

/** A variable in a query may be left out. */
export const variablesOf = (template: string) =>
  [...template.matchAll(EXPRESSION)].flatMap(([, operator = '', list = '']) =>
    list.split(',').map((variable) => ({ name: nameOf(variable), required: !/[?&;]/.test(operator) })),
  )

export const expand = (template: string, values: Record<string, unknown>): string =>
  template.replace(EXPRESSION, (_, operator: string, list: string) => {
    const encode = /[+#]/.test(operator) ? encodeURI : encodeURIComponent
    const parts = list.split(',').flatMap((variable) => {
      const name = nameOf(variable)
      if (values[name] === undefined) return []
      const value = [...String(values[name])].slice(0, Number(variable.split(':')[1] ?? Infinity)).join('')
      return `${/[?&;]/.test(operator) ? `${name}=` : ''}${encode(value)}`
    })
    const joint = operator === '?' ? '&' : /[./;&]/.test(operator) ? operator : ','
    return parts.length > 0 ? operator.replace('+', '') + parts.join(joint) : ''
  })
