const MOST_KEPT = 5;

/** Tells a screen reader what just happened. Each is a new line, so the same words twice are heard twice. */
export function announce(text: string): void {
  const region = document.getElementById('announcements') as HTMLElement;
  region.append(Object.assign(document.createElement('p'), { textContent: text }));
  if (region.childElementCount > MOST_KEPT) region.firstElementChild?.remove();
}
