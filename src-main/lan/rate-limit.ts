/** A token bucket: `burst` at once, and `perSecond` in the long run. */
export class RateLimit {
  private left: number;
  private at = performance.now();

  constructor(private readonly rate: { burst: number; perSecond: number }) {
    this.left = rate.burst;
  }

  take(): boolean {
    const { burst, perSecond } = this.rate;
    const now = performance.now();
    this.left = Math.min(burst, this.left + ((now - this.at) / 1000) * perSecond);
    this.at = now;
    if (this.left < 1) return false;
    this.left--;
    return true;
  }
}
