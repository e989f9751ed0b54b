const RENEW_AFTER = 32

/**
 * A map for what lasts as long as a call. Once a `Map` has grown old, V8 allocates each of its new tables in the old
 * generation, and the discarded ones keep every value that passed through alive until a full collection. That can cost
 * more than the calls themselves, so the map is replaced by a young one now and then.
 */
export class Roster<Key, Value = Key> {
  private map = new Map<Key, Value>()
  private deletions = 0

  get size(): number {
    return this.map.size
  }

  get(key: Key): Value | undefined {
    return this.map.get(key)
  }

  set(key: Key, value: Value): void {
    this.map.set(key, value)
  }

  add(this: Roster<Key>, key: Key): void {
    this.map.set(key, key)
  }

  delete(key: Key): boolean {
    if (!this.map.delete(key)) return false
    if (++this.deletions > RENEW_AFTER + 8 * this.map.size) {
      this.map = new Map(this.map)
      this.deletions = 0
    }
    return true
  }

  /** A copy, oldest first. */
  values(): Value[] {
    return [...this.map.values()]
  }
}
