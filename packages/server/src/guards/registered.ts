import type { Entry, Registry } from '../registry.js'
import type { Resources } from '../resources.js'
import { NO_RULES, type RuleSource } from './guards.js'
import type { Rule } from './rule.js'
import type { Kind } from './target.js'

/** The rules given with a server's registrations. A URI is looked up as a read would be, so no spelling escapes. */
export class RegisteredRules implements RuleSource {
  private readonly rules = new WeakMap<Entry, Rule[]>()
  private readonly restricted = new Set<Kind>()

  constructor(
    private readonly registries: Record<'tools' | 'prompts', Registry<Entry>>,
    private readonly resources: Resources,
  ) {}

  add(kind: 'tools' | 'prompts' | 'templates', name: string, rule: Rule): void {
    this.rules.set(this.entry(kind, name) as Entry, [rule])
    if (rule.restricts) this.restricted.add(kind)
  }

  find(kind: Kind, name: string): readonly Rule[] | undefined {
    if (kind === 'methods') return NO_RULES
    const entry = this.entry(kind, name)
    return entry && (this.rules.get(entry) ?? NO_RULES)
  }

  restricts(kind: Kind): boolean {
    return this.restricted.has(kind === 'resources' ? 'templates' : kind)
  }

  names(kind: 'tools' | 'prompts'): Iterable<string> {
    return this.registries[kind].names()
  }

  private entry(kind: Exclude<Kind, 'methods'>, name: string): Entry | undefined {
    const { resources } = this
    if (kind === 'resources') return resources.match(name)?.entry
    if (kind === 'templates') return resources.templates.get(name) ?? resources.fixed.get(name)
    return this.registries[kind].get(name)
  }
}
