import type { ComponentChildren, VNode } from "preact";
import { formatCount } from "../../../report/numbers.js";
import { WRAP_UP } from "../work/crew.js";
import type { Work } from "./use-work.js";

interface AwaitedProps {
  work: Work<unknown>;
  /** What its progress is counted in. */
  unit?: string;
  /** When it is stopped, it gives the best that it has so far. */
  wrapsUp?: boolean;
  children: ComponentChildren;
}

/** What some work has made, dimmed while newer work is under way. */
export function Awaited({ work, unit, wrapsUp, children }: AwaitedProps): VNode {
  const { isBusy, isStopped, progress, failure, done } = work;
  const trouble = isStopped ? `Stopped${done ? ". This is as far as it got." : " before it had an answer."}` : failure;
  return (
    <div class="awaited" aria-busy={isBusy}>
      {isBusy && (
        <div class="working">
          <label>
            {progress ? `${formatCount(progress.done)} of ${formatCount(progress.total)} ${unit}` : "Working…"}
            <progress key={!progress} {...(progress && { value: progress.done, max: progress.total })} />
          </label>
          <button type="button" onClick={() => work.stop(wrapsUp ? WRAP_UP : undefined)}>
            Stop
          </button>
        </div>
      )}
      <div class="made">
        {trouble && !isBusy && (
          <p class="warning">
            {trouble}{" "}
            <button type="button" class="link" onClick={work.again}>
              Try again
            </button>
          </p>
        )}
        {children}
      </div>
    </div>
  );
}
