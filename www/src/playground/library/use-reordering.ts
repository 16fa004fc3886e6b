// Moves the rows of a list: by dragging a row's handle with a mouse or a finger, or by keys on that handle.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Drag {
  from: number;
  to: number;
  /** These are pixels from the top of the list, so they stay true when it scrolls. */
  startY: number;
  y: number;
  rowMiddles: number[];
  /** How far a row moves to make room for the dragged one. */
  room: number;
}

type HandleEvent = PointerEvent & { currentTarget: HTMLElement };

/** The rows keep their order in the page until the drag ends, since a moved element would lose its pointer. */
function rowShift(place: number, { from, to, startY, y, room }: Drag): number {
  if (place === from) return y - startY;
  if (from < place && place <= to) return -room;
  return to <= place && place < from ? room : 0;
}

export function useReordering(length: number, onMove: (from: number, to: number) => void) {
  const list = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  const [lastMove, setLastMove] = useState<{ to: number; focused: HTMLElement | null } | null>(null);
  const rows = () => [...(list.current?.querySelectorAll("[data-dragged]") ?? [])];
  const inList = (y: number) => y - (list.current?.getBoundingClientRect().top ?? 0);

  // An element that is moved in the page loses the focus.
  useLayoutEffect(() => {
    if (!lastMove) return;
    lastMove.focused?.focus({ preventScroll: true });
    rows()[lastMove.to]?.scrollIntoView({ block: "nearest" });
  }, [lastMove]);

  function move(from: number, to: number): void {
    if (to === from || to < 0 || to >= length) return;
    setLastMove({ to, focused: document.activeElement as HTMLElement | null });
    onMove(from, to);
  }

  function start(from: number, event: HandleEvent): void {
    if (event.button !== 0 || !list.current) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const boxes = rows().map((row) => row.getBoundingClientRect());
    const rowMiddles = boxes.map(({ top, height }) => inList(top + height / 2));
    const room = (boxes[from]?.height ?? 0) + Number.parseFloat(getComputedStyle(list.current).rowGap);
    const y = inList(event.clientY);
    setDrag({ from, to: from, startY: y, y, rowMiddles, room });
  }

  function followed(before: Drag, { clientY }: PointerEvent): Drag {
    const y = inList(clientY);
    const middle = (before.rowMiddles[before.from] ?? 0) + y - before.startY;
    const distances = before.rowMiddles.map((other) => Math.abs(other - middle));
    return { ...before, y, to: distances.indexOf(Math.min(...distances)) };
  }

  function follow(event: HandleEvent): void {
    if (!drag) return;
    const now = followed(drag, event);
    setDrag(now);
    // This scrolls a long list when the row reaches the edge of the screen, until there is no place further on.
    if (now.to > 0 && now.to < now.rowMiddles.length - 1) rows()[drag.from]?.scrollIntoView({ block: "nearest" });
  }

  function moveByKey(from: number, event: KeyboardEvent): void {
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    move(from, to);
  }

  return {
    list,
    movedTo: lastMove?.to ?? null,
    row: (place: number) => ({
      "data-dragged": String(drag?.from === place),
      style: { translate: drag ? `0 ${rowShift(place, drag)}px` : "" },
    }),
    handle: (place: number) => ({
      onPointerDown: (event: HandleEvent) => start(place, event),
      onPointerMove: follow,
      onPointerUp: (event: HandleEvent) => drag && move(drag.from, followed(drag, event).to),
      onLostPointerCapture: () => setDrag(null),
      onKeyDown: (event: KeyboardEvent) => moveByKey(place, event),
    }),
  };
}

export type Reordering = ReturnType<typeof useReordering>;
