import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { freshSeed } from '../../core/unseeded-dice.js';
import { blowSentence, type Names } from '../../display/arena/telling.js';
import { Button } from '../parts/button.js';
import { TextField } from '../parts/fields.js';
import { JobStatus } from '../parts/job-status.js';
import { announce } from '../shell/announce.js';
import { useWords } from '../shell/settings.js';
import type { Watching } from './use-bout.js';

const MOST_BLOWS_LISTED = 500;

interface DuelProps {
  watching: Watching;
  names: Names;
  /** Empty for a new one at each duel. */
  seed: string;
}

/** Under the stage: what has just happened, and the buttons that run the duel. */
export function DuelControls({ watching, names, seed }: DuelProps): VNode {
  const words = useWords();
  const say = words.web.arena.duel;
  const { job, blow, struck, isOver, isPaused } = watching;
  const told = blow && blowSentence(blow, names, words);
  const ending = isOver ? job.value?.ending[words.language] : undefined;
  const isRunning = job.value !== undefined && !isOver;
  useEffect(() => {
    if (told) announce(ending ? `${told} ${ending}` : told);
  }, [struck]);

  // One button throughout, so that the keyboard's focus stays on it.
  const label = isRunning ? (isPaused ? say.resume : say.pause) : isOver ? say.again : say.watch;
  return (
    <>
      <div class="row duel-controls">
        <p>{ending ? <strong>{ending}</strong> : (told ?? say.ready)}</p>
        <div class="row">
          <Button kind="main" onClick={isRunning ? watching.togglePause : () => watching.start(seed || freshSeed())}>
            {label}
          </Button>
          <Button disabled={!isRunning} onClick={watching.skip}>
            {say.skip}
          </Button>
        </div>
      </div>
      <JobStatus job={job} />
    </>
  );
}

export function DuelLog({ watching, names, seed, onSeed }: DuelProps & { onSeed(seed: string): void }): VNode {
  const words = useWords();
  const say = words.web.arena.duel;
  const { job, struck } = watching;
  const from = Math.max(0, struck - MOST_BLOWS_LISTED);
  const scroll = useRef<HTMLElement>(null);
  useLayoutEffect(() => scroll.current?.scrollTo(0, scroll.current.scrollHeight), [struck]);

  return (
    <section class="panel stack log">
      <h2>{say.title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={scroll} class="blows" tabIndex={0} aria-label={say.title}>
        <p class="faint">{job.value ? words.core.seed(job.value.seed) : say.none}</p>
        <ol start={from + 1}>
          {job.value?.turns.slice(from, struck).map((blow) => (
            <li key={blow} class={blow.attacker}>
              {blowSentence(blow, names, words)}
            </li>
          ))}
        </ol>
      </section>
      <TextField label={words.web.common.seed} value={seed} placeholder={say.anySeed} onChange={onSeed} />
    </section>
  );
}
