import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { logicText as text } from '../../languages/game-text.js';
import { classes } from '../../shell/view/classes.js';
import { useText } from '../../shell/view/context.js';
import { Drawing } from './drawing.js';
import { FaceSignals, type Face } from './faces.js';
import { gateAfterKey, nearestGate, type Layout } from './layout.js';
import { scaleOf, Zoom } from './zoom.js';

/** Up to here a level fits whole on a phone. */
export const MOST_GATES_WITHOUT_ZOOM = 13;

/** A tap reaches this far from a gate's middle: past its edge, and never less than a fingertip. */
const REACH = { units: 40, pixels: 30 };

interface Props {
  layout: Layout;
  faces: readonly Face[];
  /** The gate that holds the board's one tab stop. */
  cursor: number;
  onCursor: (index: number) => void;
  onPress?: (index: number) => void;
  pinning?: boolean;
  part?: string;
}

const gateIn = (event: Event) => {
  const index = (event.target as Element).closest('[data-spot]')?.getAttribute('data-spot');
  return index ? Number(index) : undefined;
};

export function focusGate(within: Element, index: number, options?: FocusOptions) {
  within.querySelector<SVGElement>(`[data-spot="${index}"]`)?.focus(options);
}

export function Board({ layout, faces, cursor, onCursor, onPress, pinning = false, part }: Props) {
  const t = useText();
  const svg = useRef<SVGSVGElement>(null);
  const signals = useMemo(() => new FaceSignals(layout, faces), [layout]);
  useLayoutEffect(() => signals.show(faces, cursor, pinning));
  const acts = !!onPress;

  function gateNear({ clientX, clientY }: MouseEvent) {
    const box = svg.current!.getBoundingClientRect();
    const scale = scaleOf(svg.current!, layout);
    const x = (clientX - box.left - box.width / 2) / scale + layout.width / 2;
    const y = (clientY - box.top - box.height / 2) / scale + layout.height / 2;
    return nearestGate(layout, x, y, Math.max(REACH.units, REACH.pixels / scale))?.index;
  }

  function onClick(event: MouseEvent) {
    const index = gateIn(event) ?? gateNear(event);
    if (index === undefined) return;
    focusGate(svg.current!, index, { preventScroll: true });
    onCursor(index);
    onPress?.(index);
  }

  function onKeyDown(event: KeyboardEvent) {
    const index = gateIn(event);
    if (index === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    const target = gateAfterKey(layout, index, event.key);
    const isPress = event.key === 'Enter' || event.key === ' ';
    if (target === undefined && !isPress) return;
    event.preventDefault();
    event.stopPropagation();
    if (target !== undefined) focusGate(svg.current!, target);
    else if (!event.repeat) onPress?.(index);
  }

  /** The page's shortcuts must not hear the end of a key press that the board took. */
  function onKeyUp(event: KeyboardEvent) {
    if (gateAfterKey(layout, 0, event.key) !== undefined) event.stopPropagation();
  }

  const { width, height, gateCount } = layout;
  return (
    <div class={classes('board', acts && 'acts', pinning && 'pinning')}>
      {/* Chrome makes an SVG element with a focus listener a tab stop, so the box listens. */}
      <div
        class="board-box"
        tabIndex={-1}
        onClick={onClick}
        onKeyDown={onKeyDown}
        onKeyUp={onKeyUp}
        onFocusIn={(event) => onCursor(gateIn(event) ?? cursor)}
      >
        <svg
          ref={svg}
          class="circuit"
          viewBox={`0 0 ${width} ${height}`}
          style={{ '--width': `${width / 16}em` }}
          role="group"
          aria-label={t(text.circuit)}
        >
          <Drawing layout={layout} signals={signals} part={part} role={acts ? 'button' : 'img'} />
        </svg>
      </div>
      {gateCount > MOST_GATES_WITHOUT_ZOOM && <Zoom svg={svg} layout={layout} />}
    </div>
  );
}
