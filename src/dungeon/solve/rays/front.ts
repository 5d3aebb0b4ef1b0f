import { firstWhere } from '../../../core/search.js';
import { isRicher, type Lap, type Ray } from './ray.js';

export const FOR_EVER = -1n;
const MOST_LOOKS = 16n;
const MOST_LAPS_TO_PART = 4096n;

/** The best life over time that the rays of one lap offer. It has the same shape in every period of that lap. */
class Staircase {
  /** Within a period, the times at which life steps up, and the life that each would give in period 0. */
  private offsets: bigint[] = [];
  private lives: bigint[] = [];
  /** The straight line that the highest ray lies on, as `life × lap.time − time × lap.gain`. */
  private height: bigint | undefined;

  constructor(readonly lap: Lap) {}

  add({ time, life }: Ray): void {
    const { offsets, lives, lap } = this;
    const offset = time % lap.time;
    const base = life - (time / lap.time) * lap.gain;
    const at = firstWhere(0, offsets.length, (step) => offsets[step] >= offset);
    let beaten = 0;
    while (at + beaten < lives.length && lives[at + beaten] <= base) beaten++;
    this.offsets = offsets.toSpliced(at, beaten, offset);
    this.lives = lives.toSpliced(at, beaten, base);
    // The last steps of one period carry into the first of the next.
    while (this.lives[0] <= base - lap.gain) {
      this.offsets.shift();
      this.lives.shift();
    }
    const height = life * lap.time - time * lap.gain;
    if (this.height === undefined || height > this.height) this.height = height;
  }

  /** For a time no earlier than any of its rays. */
  lifeAt(time: bigint): bigint {
    const { offsets, lives, lap } = this;
    const periods = time / lap.time;
    const offset = time - periods * lap.time;
    const after = firstWhere(0, offsets.length, (step) => offsets[step] > offset);
    return periods * lap.gain + (after > 0 ? lives[after - 1] : lives[lives.length - 1] - lap.gain);
  }

  /** How many of a ray's first routes are surely no better than these. */
  hides({ time, life }: Ray, lap: Lap): bigint {
    const own = this.lap;
    const drift = lap.gain * own.time - own.gain * lap.time;
    if (drift <= 0n && lap.time % own.time === 0n) return this.lifeAt(time) >= life ? FOR_EVER : 0n;
    // Between two laps, a staircase lags its line by less than a period.
    const margin = (this.height as bigint) + (time - own.time + 1n) * own.gain - life * own.time;
    if (margin >= 0n) return drift <= 0n ? FOR_EVER : margin / drift + 1n;
    // Near the line, routes are looked at one by one: unless the laps are so alike that it could take very long.
    if (own.gain * own.time > MOST_LAPS_TO_PART * (drift < 0n ? -drift : drift)) return 0n;
    let laps = 0n;
    while (laps < MOST_LOOKS && this.lifeAt(time + laps * lap.time) >= life + laps * lap.gain) laps++;
    return laps;
  }
}

/** What is known to be possible at one spot. Rays must come to it in order of time. */
export class Front {
  private mostLife = 0n;
  /** The latest first: it is the likeliest to hide a newcomer. */
  private staircases: Staircase[] = [];

  /** How many of a ray's first routes bring nothing new, or `FOR_EVER`. It may say too few, never too many. */
  hides(ray: Ray): bigint {
    const { lap, time, life } = ray;
    if (!lap)
      return life <= this.mostLife || this.staircases.some((known) => known.lifeAt(time) >= life) ? FOR_EVER : 0n;
    let most = life <= this.mostLife ? (this.mostLife - life) / lap.gain + 1n : 0n;
    for (const known of this.staircases) {
      const hidden = known.hides(ray, lap);
      if (hidden === FOR_EVER) return FOR_EVER;
      if (hidden > most) most = hidden;
    }
    return most;
  }

  add(ray: Ray): void {
    const { lap, time, life } = ray;
    if (life > this.mostLife) this.mostLife = life;
    if (!lap) return;
    let staircase = this.staircases.find((known) => known.lap.time === lap.time && known.lap.gain === lap.gain);
    if (!staircase) {
      staircase = new Staircase(lap);
      // Forgetting is always safe, and a poorer lap that has been overtaken will hide nothing more.
      const isOvertaken = (known: Staircase): boolean => isRicher(lap, known.lap) && known.lifeAt(time) < life;
      this.staircases = [staircase, ...this.staircases.filter((known) => !isOvertaken(known))];
    }
    staircase.add(ray);
  }
}
