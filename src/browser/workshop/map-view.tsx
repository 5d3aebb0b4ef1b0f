import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FIGHTERS } from '../art/fighters.js';
import { FIEND, FLAG, MUG, SKULL } from '../art/furniture.js';
import { Pixels } from '../art/pixels.js';
import { Button } from '../parts/button.js';
import { useSize } from '../parts/use-size.js';
import { useWords } from '../shell/settings.js';
import type { Picture } from './quest.js';

export const MAP_SIGNS = { monster: FIEND, tavern: MUG, trap: SKULL, start: FIGHTERS.character, goal: FLAG };

const MARGIN = 32;
const ZOOM_STEP = 1.4;
const MOST_SCALE = 3;
const MOST_FITTED_SCALE = 1.35;
/** Under this the numbers cannot be read, so a map opens no smaller, and scrolls. */
const LEGIBLE_SCALE = 0.6;

interface MapViewProps {
  picture: Picture | undefined;
  isTall: boolean;
  onRoom(room: number): void;
  /** Laid over the map. */
  children: ComponentChildren;
}

/** The graph, to zoom, drag and click. While there is no picture, the last one stays as a ghost with no route. */
export function MapView({ picture, isTall, onRoom, children }: MapViewProps): VNode {
  const say = useWords().web.workshop.map;
  const scroller = useRef<HTMLDivElement>(null);
  const frame = useSize(scroller);
  const [zoom, setZoom] = useState<number | 'whole'>();
  const last = useRef(picture);
  last.current = picture ?? last.current;
  const drawn = last.current;

  const [width, height] = [(drawn?.width ?? 0) + 2 * MARGIN, (drawn?.height ?? 0) + 2 * MARGIN];
  const fitted = Math.min((frame.width - 6) / width, (frame.height - 6) / height, MOST_FITTED_SCALE);
  const scale = zoom === 'whole' ? fitted : (zoom ?? Math.max(fitted, LEGIBLE_SCALE));

  /** The point of the map to keep in the middle when the scale changes. */
  const centre = useRef<{ x: number; y: number }>(null);
  const zoomBy = (factor: number): void => {
    const { scrollLeft, scrollTop } = scroller.current as HTMLElement;
    const x = Math.min(width / 2 + scrollLeft / scale, (scrollLeft + frame.width / 2) / scale);
    const y = Math.min(height / 2 + scrollTop / scale, (scrollTop + frame.height / 2) / scale);
    centre.current = { x, y };
    setZoom(Math.max(fitted, Math.min(MOST_SCALE, scale * factor)));
  };
  useLayoutEffect(() => {
    const start = drawn?.marks.find(({ sign }) => sign === 'start');
    const { x = 0, y = 0 } = centre.current ?? start ?? {};
    scroller.current?.scrollTo(x * scale - frame.width / 2, y * scale - frame.height / 2);
    centre.current = null;
  }, [scale, width, height]);

  const dragged = useRef(0);
  const drag = ({ buttons, pointerType, movementX, movementY }: PointerEvent): void => {
    if (buttons !== 1 || pointerType !== 'mouse') return;
    dragged.current += Math.hypot(movementX, movementY);
    scroller.current?.scrollBy(-movementX, -movementY);
  };
  const pick = ({ target }: MouseEvent): void => {
    const room = (target as Element).closest('[data-room]')?.getAttribute('data-room');
    if (room && picture && dragged.current < 5) onRoom(Number(room));
  };

  return (
    <div class={isTall ? 'map-view tall' : 'map-view'}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={scroller} class="scroller" tabIndex={0} aria-label={say.title}>
        {drawn && (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the fields beside the map do the same from the keyboard
          <svg
            class={picture ? 'graph' : 'graph ghost'}
            role="img"
            aria-label={say.described}
            viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
            width={width * scale}
            height={height * scale}
            onPointerDown={() => {
              dragged.current = 0;
            }}
            onPointerMove={drag}
            onClick={pick}
          >
            {/* A figure holds only numbers and our own words, never the user's text. */}
            <g dangerouslySetInnerHTML={{ __html: drawn.svg }} />
            {drawn.marks.map(({ sign, x, y }) => (
              <g
                key={`${sign} ${x} ${y}`}
                class="mark"
                transform={`translate(${x - MAP_SIGNS[sign][0].length} ${y - MAP_SIGNS[sign].length})`}
              >
                <Pixels art={MAP_SIGNS[sign]} scale={2} />
              </g>
            ))}
          </svg>
        )}
      </section>
      <div class="over-map">{children}</div>
      <div class="zoom">
        <Button aria-label={say.zoomOut} onClick={() => zoomBy(1 / ZOOM_STEP)}>
          −
        </Button>
        <Button aria-label={say.zoomIn} onClick={() => zoomBy(ZOOM_STEP)}>
          +
        </Button>
        <Button onClick={() => setZoom('whole')}>{say.whole}</Button>
      </div>
    </div>
  );
}
