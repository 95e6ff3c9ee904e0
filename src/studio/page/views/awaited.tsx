import type { ComponentChildren, VNode } from "preact";
import { formatCount } from "../../../report/numbers.js";
import type { Work } from "./use-work.js";

/** What some work has made, dimmed while newer work is under way. Its progress is counted in `unit`. */
export function Awaited(props: { work: Work<unknown>; unit?: string; children: ComponentChildren }): VNode {
  const { work, unit, children } = props;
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
          <button type="button" onClick={work.stop}>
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
