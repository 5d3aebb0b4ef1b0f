import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Key } from '../../../display/controls.js';

/** Tab is left out: it always moves the focus. */
const NAMES: Readonly<Record<string, Key | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Home: 'home',
  End: 'end',
  ' ': 'space',
  Enter: 'enter',
  Backspace: 'backspace',
  Escape: 'escape',
};

/** A key by the terminal's name for it. The browser keeps its shortcuts. */
export function keyOf(event: KeyboardEvent): Key | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const name = NAMES[event.key];
  if (!name) return event.key.length === 1 ? event.key.toLowerCase() : undefined;
  return event.shiftKey && event.key.startsWith('Arrow') ? `shift-${name}` : name;
}

/** Hears every key on the page that is not meant for a field, a dialog or a button. */
export function useKeys(onKey: (key: Key, isRepeat: boolean) => void): void {
  const hear = useRef(onKey);
  hear.current = onKey;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      const takers = `input, select, dialog${key === 'space' || key === 'enter' ? ', button, a, summary' : ''}`;
      if (!key || (event.target as Element).closest(takers) || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      hear.current(key, event.repeat);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}

/** For a row of buttons: a click leaves the focus on the board, so that Space goes on meaning what it did. */
export function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest('button') && !(event.target as Element).closest('dialog'))
    event.preventDefault();
}
