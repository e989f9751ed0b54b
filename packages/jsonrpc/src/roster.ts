const RENEW_AFTER = 32

/**
 * A map for what lasts as long as a call. Once a `Map` has grown old, V8 allocates each of its new tables in the old
 * generation, and the discarded ones keep every value that passed through alive until a full collection. That can cost
 * more than the calls themselves, so the map is replaced by a young one now and then.
 */
export class Roster<Key, Value = Key> {
  /** The entry that found the roster empty. One call at a time, the commonest load, needs no map at all. */
  private first: { key: Key; value: Value } | undefined = undefined
  private map = new Map<Key, Value>()
  private deletions = 0

  get size(): number {
    return this.map.size + (this.first ? 1 : 0)
  }

  get(key: Key): Value | undefined {
    const { first } = this
    return first && first.key === key ? first.value : this.map.get(key)
  }

  set(key: Key, value: Value): void {
    if (this.first ? this.first.key === key : this.map.size === 0) this.first = { key, value }
    else this.map.set(key, value)
  }

  add(this: Roster<Key>, key: Key): void {
    this.set(key, key)
  }

  delete(key: Key): boolean {
    if (this.first && this.first.key === key) this.first = undefined
    else if (!this.map.delete(key)) return false
    else if (++this.deletions > RENEW_AFTER + 8 * this.map.size) {
      this.map = new Map(this.map)
      this.deletions = 0
    }
    return true
  }

  /** A copy, oldest first. */
  values(): Value[] {
    return this.first ? [this.first.value, ...this.map.values()] : [...this.map.values()]
  }
}
