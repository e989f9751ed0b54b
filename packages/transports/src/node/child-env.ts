export type Environment = Record<string, string | undefined>

/** What a program needs to find its files and tools. Nothing here holds a credential or opens one. */
const BASE = new Set(
  `HOME LANG LANGUAGE LOGNAME PATH SHELL TERM TMPDIR TZ USER
   XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
   APPDATA COMSPEC HOMEDRIVE HOMEPATH LOCALAPPDATA PATHEXT PROCESSOR_ARCHITECTURE PROGRAMDATA PROGRAMFILES
   PROGRAMFILES(X86) PROGRAMW6432 SYSTEMDRIVE SYSTEMROOT TEMP TMP USERNAME USERPROFILE WINDIR
   ASDF_DATA_DIR MISE_DATA_DIR PYENV_ROOT VOLTA_HOME NPM_CONFIG_CACHE UV_CACHE_DIR
   CURL_CA_BUNDLE NODE_EXTRA_CA_CERTS NODE_USE_SYSTEM_CA NPM_CONFIG_CAFILE PIP_CERT REQUESTS_CA_BUNDLE
   SSL_CERT_DIR SSL_CERT_FILE UV_NATIVE_TLS NODE_USE_ENV_PROXY NO_PROXY`.split(/\s+/),
)

/** Addresses that npx and uvx need behind a firewall. One with a user, a password or a query is withheld. */
const ADDRESSES = /^((ALL|HTTPS?)_PROXY|NPM_CONFIG_REGISTRY|(PIP|UV)_INDEX_URL|UV_DEFAULT_INDEX)$/

function isSafe(name: string, value: string): boolean {
  const upper = name.toUpperCase()
  return BASE.has(upper) || LOCALE.test(name) || (ADDRESSES.test(upper) && !/[@?]/.test(value))
}

// Not all of LC_*: people carry secrets through ssh under that prefix.
const LOCALE = /^LC_(ALL|COLLATE|CTYPE|MESSAGES|MONETARY|NUMERIC|TIME)$/

/** The safe part of the host's environment, or all of it, under `env`. An undefined value removes a variable. */
export function childEnvironment(
  { env = {}, inheritEnv }: { env?: Environment; inheritEnv?: boolean },
  host: Environment,
  platform: string,
): Record<string, string> {
  const entries = new Map<string, [string, string]>()
  const set = (name: string, value: string | undefined) => {
    // On Windows, Path and PATH are one variable.
    const key = platform === 'win32' ? name.toUpperCase() : name
    if (value === undefined) entries.delete(key)
    else entries.set(key, [name, String(value)])
  }
  for (const [name, value] of Object.entries(host)) if (inheritEnv || isSafe(name, value ?? '')) set(name, value)
  for (const [name, value] of Object.entries(env)) set(name, value)
  return Object.fromEntries(entries.values())
}

const SECRET_NAME = /key|token|secret|pass|_pwd|auth|credential|cookie|header|private|(^|_)(pat|dsn)($|_)/i
/** A long run of letters and digits is taken for a key, whatever its variable is called. */
const SECRET_VALUE = /^(?=.*\d)(?=.*[a-z])[\w+=.-]{20,}$/i
/** The password of a URL, or the token of an Authorization value. */
const SECRET_PART = /:\/\/[^\s/:@]*:([^\s/]+)@|\b(?:Bearer|Basic) ([\w+/=.~-]+)/g

/** The values to keep out of logs and errors. Masking one under 4 characters would only garble the text. */
export function secretsOf(env: Record<string, string>): string[] {
  const secrets = Object.entries(env).flatMap(([name, value]) => [
    SECRET_NAME.test(name) || SECRET_VALUE.test(value) ? value.trim() : '',
    ...Array.from(value.matchAll(SECRET_PART), (match) => match[1] ?? match[2] ?? ''),
  ])
  return secrets.filter((secret) => secret.length >= 4 && !/^(true|false|none)$/i.test(secret))
}
