import { isObject } from '@ferrule/jsonrpc'
import { foldKey } from './problems.js'
import { OMITTED, REFERENCE } from './variables.js'

// While a template is searched, one private-use character stands for each reference, so that none is cut in two.
const OPEN = '\ue000'
/** A reference where a secret belongs, whose default is therefore a secret too. */
const GUARDED = '\ue001'
const GAP = '\ue002'
const MASKED = new RegExp(`${REFERENCE.source}|[\ue000-\ue002]`, 'g')

const SECRET_NAME =
  /token|secret|pass(?![a-z])|pass(w|phr|code)|pwd|key(?!word|board)|auth(?!or(?!iz))|bearer|credential|cookie|session|signature|header|dsn|(?<![a-z])pat(?![a-z])/i
/** Too short or too common to give a key away, but not a flag. */
const SECRET_FLAG = /(?<![a-z])(pw|pin|otp|jwt|creds?|licen[cs]e)$/i
const HARMLESS_VARIABLE =
  /^(node_env|log_?level|debug|path|home|lang|tz|port|accept|content-type|user-agent|\w+_(dir|file|file_path))$/i
const HARMLESS_KEY = /^(description|type|transport|workspace|scopes?|clientid|\w*tools?|\w*envvars?)$/
/** Beside a key that holds the secret, these only describe it. */
const LABEL = /^(name|id|roles?)$/
const PUNCTUATION = /^\s*((bearer|basic|token) )?[\s:=/@,;&'"]{0,3}$/i

/** Drops all but the references and what joins them. */
const omit = (text: string): string =>
  text.replaceAll(OPEN, GUARDED).replace(/[^\ue001]+/g, (run) => (PUNCTUATION.test(run) ? run : GAP))

const isMixed = (text: string): boolean => /[a-z]/.test(text) && /[A-Z]/.test(text) && /\d/.test(text)

/** A whole argument that is unlike a path, a package, a version or a word. A wrong guess only fails an import. */
const isPassword = (text: string): boolean =>
  /^[A-Z\d]{4,}(-[A-Z\d]{4,}){2,}$/.test(text) ||
  (/^[A-Za-z\d][A-Za-z\d+/]{31,}={0,2}$/.test(text) && isMixed(text)) ||
  (/^[^\s/\\:.,{\ue000]{6,}$/.test(text) && (isMixed(text) || /[a-z\d][!#$%&^]|[a-z][*+]\d/i.test(text)))

const isToken = (word: string): boolean =>
  /^(sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|xapp|hf|ntn|secret)[_-][\w-]{8}|^(AKIA|AIza|eyJ)[\w-]{8}/.test(
    word,
  ) ||
  /[\da-f]{8}(-[\da-f]{4}){3}-/i.test(word) ||
  word.split(/[_-]/).some((part) => part.length >= 10 && isMixed(part) && /\d[A-Za-z].*\d[A-Za-z]/.test(part)) ||
  word
    .split(/[_-]/)
    .some((part) => part.length >= 16 && (/\d/.test(part) || (part.match(/[a-z][A-Z]/g) ?? []).length > 4))

function scrubUrl(url: string): string {
  const [, address = '', query = ''] = /^([^?#]*)(.*)$/s.exec(url) ?? []
  // A password may hold any character, so everything up to the last @ goes unless the host is plainly before it.
  const at = /^[^:/@]*(:\d+)?\//.test(url) ? 0 : (address.includes('@') ? address : url).lastIndexOf('@') + 1
  if (at) return `${omit(url.slice(0, at - 1))}@${scrubUrl(url.slice(at))}`
  return address + query.replace(/([?#&](?:[\w.-]*=)?)([^&#]*)/g, (_, name, value) => name + omit(value))
}

/** For text that is usually not a secret: drops URL credentials and queries, tokens, and what follows a secret's name. */
function scrubText(text: string): string {
  const scrubbed = text
    .replace(/(:\/\/)(\S+)/g, (_, slashes, rest) => slashes + scrubUrl(rest))
    .replace(/\?[\w.-]+=\S*/g, scrubUrl)
    .replace(/[\w-]+/g, (word) => (isToken(word) ? GAP : word))
    .replace(/(?<!\S)[^\s:/@]+:[^\s/@]+(?=@)/g, (login) => (/^(npm|jsr):/.test(login) ? login : omit(login)))
    // Oracle's form is user/password@host.
    .replace(/(?<=^|:(?:thin|oci):)\w+\/[^\s/@]+(?=@[\w.-]+:\d|@\/\/|(?<=^jdbc:.*)@)/, omit)
  for (const { 0: all, 1: name = '', 2: joint, index } of scrubbed.matchAll(/(?<![\w-])([\w-]+)(["']?\s?[=:]| )/g)) {
    const named = joint === ' ' ? /^(-|bearer$)/i.test(name) && SECRET_NAME.test(name) : SECRET_NAME.test(name)
    const rest = scrubbed.slice(index + all.length)
    // An image's tag or a host's port follows its name in the same way.
    if (joint === ':' && index > 1 && scrubbed[index - 1] === '/') continue
    if (named && !rest.startsWith('//')) return scrubbed.slice(0, index + all.length) + scrubHeader(rest)
  }
  return scrubbed
}

const scrubHeader = (text: string): string =>
  text.replace(/^([A-Za-z-]+:(?=\s|[\ue000\ue001]))?(.*)$/s, (_, name = '', value) => name + omit(value))

/** For a variable's or a header's value, which is a secret unless it plainly is not. */
const scrubValue = (name: string, text: string): string =>
  (!SECRET_NAME.test(name) && (HARMLESS_VARIABLE.test(name) || /^(true|false|\d)$/i.test(text))) ||
  (/^\w+:\/\//.test(text) && text.includes(OPEN))
    ? scrubText(text)
    : omit(text)

function scrubArgument(text: string, previous: unknown, inArgs: boolean): string {
  const flag =
    typeof previous === 'string' &&
    /^(-[\w-]+|\/?(token|password|api[_-]?key))$/i.test(previous) &&
    !text.startsWith('--')
      ? previous
      : ''
  if (flag === '-H' || SECRET_FLAG.test(flag) || (SECRET_NAME.test(flag) && !/(file|path|dir)$/i.test(flag)))
    return scrubHeader(text)
  // These short flags also take ports, packages and files.
  if (/^-[pPkt]$/.test(flag) && !/^([\d:.]+$|[@/-]|stdio$)/.test(text)) return omit(text)
  if (/^(-u|--user|--login|--basic)$/.test(flag) && /:\D/.test(text)) return omit(text)
  const [, prefix, name = '', value = ''] = /^((?:--env=)?([A-Za-z_]\w*)=)(.*)$/s.exec(text) ?? []
  if (prefix) return prefix + scrubValue(name, value)
  const [, option = '', rest = ''] = /^(--?[\w-]+=|-p(?!\w*-)|(?!-))(.*)$/s.exec(text) ?? []
  return SECRET_FLAG.test(option.slice(0, -1)) || (inArgs && isPassword(rest)) ? option + omit(rest) : scrubText(text)
}

function scrubTemplate(template: string, scrub: (masked: string) => string): string {
  const references = template.match(MASKED) ?? []
  let next = 0
  return scrub(template.replace(MASKED, OPEN)).replace(/[\ue000-\ue002]/g, (mark) => {
    if (mark === GAP) return OMITTED
    const reference = references[next++] ?? ''
    if (mark === GUARDED && /^\$\{.*\}$/s.test(reference) && !/^\$\{[\w:./()-]+(:-.*)?\}$/s.test(reference))
      return OMITTED
    return reference.replace(/(?<=:-).+(?=\}$)/s, (text) => scrubTemplate(text, mark === GUARDED ? omit : scrubText))
  })
}

type Context = 'text' | 'secret' | 'variables' | 'harmless'

function contextOf(key: string, parent: Context): Context {
  const fold = foldKey(key)
  if (HARMLESS_KEY.test(fold)) return 'harmless'
  if (/^(env|(http)?headers)$/.test(fold)) return 'variables'
  if (/^(command|args|cwd|envfile|envhttpheaders|headershelper|(http|server)?url)$/.test(fold)) return 'text'
  return SECRET_NAME.test(key) || fold === 'default' ? 'secret' : parent
}

/**
 * A copy of JSON data without its literal secrets. `context` says what a string under an unknown key is taken for:
 * in a broken entry it may be a mistyped `env`, so there it is a secret.
 */
export function withoutSecrets(value: unknown, context: Context, name = '', previous?: unknown): unknown {
  if (Array.isArray(value)) return value.map((item, i) => withoutSecrets(item, context, name, value[i - 1]))
  if (isObject(value)) {
    const labelled = context === 'secret' && Object.keys(value).some((key) => SECRET_NAME.test(key))
    const entries = Object.entries(value).map(([key, item]) => {
      if (labelled && LABEL.test(key)) return [key, withoutSecrets(item, 'text')]
      if (foldKey(name) === 'envhttpheaders') return [key, withoutSecrets(item, 'harmless', 'envvar')]
      const inner = context === 'variables' ? context : contextOf(key, context === 'harmless' ? 'text' : context)
      // A pasted "Authorization: Bearer x" or "KEY=x" can end up as a name.
      const safe = /[=:]/.test(key) && context === 'variables' ? key.replace(/([=:]).*/s, '$1') : key
      return [safe, withoutSecrets(item, inner, key)]
    })
    return Object.fromEntries(entries)
  }
  if (typeof value === 'number') {
    const secret = context === 'variables' || previous !== undefined || /(secret|token|password|key)$/i.test(name)
    return secret && withoutSecrets(String(value), context, name, previous) !== String(value) ? OMITTED : value
  }
  if (typeof value !== 'string') return value
  // A key that should name a variable may hold the token itself.
  if (context === 'harmless')
    return /envvar$/.test(foldKey(name)) && !/^[A-Z][A-Z\d_]*$|^[a-z_]+$/.test(value) ? OMITTED : value
  if (context === 'text') return scrubTemplate(value, (text) => scrubArgument(text, previous, name === 'args'))
  const isPath = context === 'variables' && /^\$\{(workspaceFolder|userHome|(env:)?HOME)\}/.test(value)
  return scrubTemplate(value, isPath ? scrubText : context === 'secret' ? omit : (text) => scrubValue(name, text))
}
