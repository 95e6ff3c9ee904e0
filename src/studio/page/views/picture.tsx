import type { VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TopLevelSpec } from "vega-lite";
import type { Chart } from "../../../report/document.js";
import { Around } from "../controls/cards.js";
import { causeOf } from "../store/cause.js";
import { remembered } from "../store/remembered.js";
import { isDark } from "../store/screen.js";
import { errand } from "../work/workers.js";
import { makePickable, type Picking } from "./cells.js";

interface Drawing {
  of: string;
  spec: TopLevelSpec;
  svg?: string;
  failure?: string;
}

/** A chart, drawn only while it is on screen. A drawing that has begun is shown, and then the newest is begun. */
export function Picture({ chart, picking }: { chart: Chart; picking?: Picking }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const readout = useRef<HTMLParagraphElement>(null);
  const [isInView, setInView] = useState(false);
  // So that a view comes back at its full height, where it was scrolled to.
  const drawing = remembered<Drawing | undefined>(`chart ${useContext(Around)} ${chart.id}`, undefined);
  const drawn = drawing.value;
  const focused = useRef(-1);
  const isDrawing = useRef(false);
  const gone = useRef(new AbortController()).current;
  const theme = isDark.value ? "dark" : "light";
  const { spec } = chart;
  const of = useMemo(() => JSON.stringify([spec, theme]), [spec, theme]);
  const buttons = (): SVGElement[] => [...(holder.current?.querySelectorAll<SVGElement>("[role=button]") ?? [])];

  useLayoutEffect(() => {
    const observer = new IntersectionObserver((seen) => setInView(seen[seen.length - 1].isIntersecting));
    observer.observe(holder.current as HTMLElement);
    return () => {
      observer.disconnect();
      gone.abort();
    };
  }, [gone]);

  useEffect(() => {
    if (!isInView || isDrawing.current || drawn?.of === of) return;
    isDrawing.current = true;
    errand(gone.signal, "draw", spec, theme)
      .then(
        (svg) => ({ svg }),
        (error) => ({ failure: causeOf(error) }),
      )
      .then((outcome) => {
        isDrawing.current = false;
        if (!gone.signal.aborted) drawing.value = { of, spec, ...outcome };
      });
  });

  useLayoutEffect(() => {
    const element = holder.current as HTMLElement;
    if (drawn?.svg === undefined) return;
    focused.current = buttons().indexOf(document.activeElement as SVGElement);
    // Vega has escaped all the text in it.
    element.innerHTML = drawn.svg;
    element.style.setProperty("--natural", `${element.firstElementChild?.getAttribute("width")}px`);
  }, [drawn]);

  // Cells that are still those of an earlier answer keep that answer's meaning.
  useLayoutEffect(() => {
    if (!picking || drawn?.svg === undefined || drawn.of !== of) return;
    makePickable(holder.current as HTMLElement, drawn.spec, picking, (text) => readout.current?.replaceChildren(text));
    if (focused.current >= 0) holder.current?.querySelector<SVGElement>("[tabindex='0']")?.focus();
    focused.current = -1;
  }, [drawn, of, JSON.stringify(picking)]);

  return (
    <>
      {picking && <p ref={readout} class="readout" aria-hidden="true" />}
      <div
        ref={holder}
        class="picture"
        {...{ role: picking ? "group" : "img", "aria-label": chart.title }}
        aria-busy={isInView && drawn?.of !== of}
      />
      {drawn?.failure && <p class="warning">This chart cannot be drawn. {drawn.failure}</p>}
    </>
  );
}
