import { useEffect } from 'preact/hooks';

const MOST_KEPT = 5;
const SETTLING_MILLISECONDS = 600;

/** Tells a screen reader what just happened. Each is a new line, so the same words twice are heard twice. */
export function announce(text: string): void {
  const region = document.getElementById('announcements') as HTMLElement;
  region.append(Object.assign(document.createElement('p'), { textContent: text }));
  if (region.childElementCount > MOST_KEPT) region.firstElementChild?.remove();
}

/** Announces an answer once it has stopped changing, rather than at each key or each notch of a slider. */
export function useAnnouncement(text: string | undefined): void {
  useEffect(() => {
    const timer = setTimeout(() => text && announce(text), SETTLING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [text]);
}
