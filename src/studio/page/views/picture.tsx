import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TopLevelSpec } from "vega-lite";
import type { Chart } from "../../../report/document.js";
import { causeOf } from "../store/notice.js";
import { isDark } from "../store/screen.js";
import { errand } from "../work/workers.js";

interface PictureProps {
  chart: Chart;
  /** Makes the drawing something to work with, and not only to look at. */
  onDrawn?(holder: HTMLElement, spec: TopLevelSpec): void;
}

/** A chart, drawn only while it is on screen. A drawing that has begun is shown, and then the newest is begun. */
export function Picture({ chart, onDrawn }: PictureProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(false);
  const [drawn, setDrawn] = useState<{ of: string; spec: TopLevelSpec; svg?: string; failure?: string }>();
  const hadFocus = useRef(false);
  const isDrawing = useRef(false);
  const gone = useRef(new AbortController()).current;
  const theme = isDark.value ? "dark" : "light";
  const { spec } = chart;
  const of = JSON.stringify([spec, theme]);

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
        setDrawn({ of, spec, ...outcome });
      });
  });

  useLayoutEffect(() => {
    const element = holder.current as HTMLElement;
    if (drawn?.svg === undefined) return;
    hadFocus.current = element.contains(document.activeElement);
    // Vega has escaped all the text in it.
    element.innerHTML = drawn.svg;
    element.style.setProperty("--natural", `${element.firstElementChild?.getAttribute("width")}px`);
  }, [drawn]);

  useLayoutEffect(() => {
    if (drawn?.svg !== undefined) onDrawn?.(holder.current as HTMLElement, drawn.spec);
    if (hadFocus.current) holder.current?.querySelector<SVGElement>("[tabindex='0']")?.focus();
    hadFocus.current = false;
  });

  return (
    <>
      <div
        ref={holder}
        class="picture"
        {...{ role: onDrawn ? "group" : "img", "aria-label": chart.title }}
        aria-busy={isInView && drawn?.of !== of}
      />
      {drawn?.failure && <p class="warning">This chart cannot be drawn. {drawn.failure}</p>}
    </>
  );
}
