/** Each bucket is this much wider than the last, which bounds the error of a percentile. */
const GROWTH = Math.log(1.01)
const SMALLEST_MS = 0.001
/** Up to some nine hours. */
const BUCKETS = 2450

interface Band {
  fromMs: number
  toMs: number
  count: number
}

const bucketOf = (ms: number): number =>
  Math.min(BUCKETS - 1, Math.max(0, Math.floor(Math.log(ms / SMALLEST_MS) / GROWTH)))
const edgeOf = (bucket: number): number => SMALLEST_MS * Math.exp(bucket * GROWTH)

/** Any number of durations, in fixed memory and to within 1%. */
export class Latencies {
  count = 0
  min = Infinity
  max = 0
  sum = 0
  private readonly buckets = new Float64Array(BUCKETS)

  add(ms: number): void {
    ;(this.buckets[bucketOf(ms)] as number)++
    this.count++
    this.sum += ms
    this.min = Math.min(this.min, ms)
    this.max = Math.max(this.max, ms)
  }

  /** The least duration that this share of all do not exceed. */
  percentile(share: number): number {
    let left = share * this.count
    const bucket = this.buckets.findIndex((count) => {
      left -= count
      return count > 0 && left <= 0
    })
    return Math.min(this.max, edgeOf(bucket + 1))
  }

  /** At most `rows` bands from the least duration to the greatest, equally wide on a logarithmic scale. */
  histogram(rows: number): Band[] {
    const [first, last] = [bucketOf(this.min), bucketOf(this.max)]
    const step = Math.ceil((last - first + 1) / rows)
    const bands: Band[] = []
    for (let at = first; this.count > 0 && at <= last; at += step) {
      const count = this.buckets.subarray(at, at + step).reduce((total, each) => total + each)
      bands.push({ fromMs: Math.max(this.min, edgeOf(at)), toMs: Math.min(this.max, edgeOf(at + step)), count })
    }
    return bands
  }
}
