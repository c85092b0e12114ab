import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Point } from '@shared/maps/grid';

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** In pixels: how far a press must travel to be a drag, and how far an arrow moves, alone and with Shift. */
const [SLACK, STEP, FINE_STEP] = [4, 24, 4];

interface Moving {
  /** How far it has come since it was picked up, in pixels. The pointer's event is given if it was dragged. */
  move(by: Point, pointer?: PointerEvent): void;
  drop(pointer?: PointerEvent): void;
  cancel(): void;
}

/** Lets a button be dragged, or moved with the arrows. A drag is no click, and Escape gives it up. */
export function movable({ move, drop, cancel }: Moving): Attachment<HTMLElement> {
  return (element) => {
    let pressed: Point | null = null;
    let by: Point | null = null;
    let dragged = false;
    const finish = (pointer?: PointerEvent): void => {
      if (by) drop(pointer);
      pressed = by = null;
    };
    const giveUp = (): void => {
      if (by) cancel();
      pressed = by = null;
    };
    const stops = [
      on(element, 'pointerdown', (event) => {
        if (event.button !== 0) return;
        [pressed, dragged] = [{ x: event.clientX, y: event.clientY }, false];
        element.setPointerCapture(event.pointerId);
      }),
      on(element, 'pointermove', (event) => {
        if (!pressed) return;
        const gone = { x: event.clientX - pressed.x, y: event.clientY - pressed.y };
        dragged ||= Math.hypot(gone.x, gone.y) > SLACK;
        if (dragged) move((by = gone), event);
      }),
      on(element, 'pointerup', finish),
      on(element, 'pointercancel', giveUp),
      on(element, 'click', (event) => dragged && event.detail > 0 && event.stopImmediatePropagation(), {
        capture: true,
      }),
      on(element, 'keydown', (event) => {
        const arrow = ARROWS[event.key];
        if (event.key === 'Escape' && by) giveUp();
        else if (arrow && !pressed) {
          const step = event.shiftKey ? FINE_STEP : STEP;
          move((by = { x: (by?.x ?? 0) + arrow.x * step, y: (by?.y ?? 0) + arrow.y * step }));
        } else return;
        event.preventDefault();
      }),
      on(element, 'keyup', ({ key }) => key in ARROWS && !pressed && finish()),
      on(element, 'blur', () => !pressed && finish()),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
