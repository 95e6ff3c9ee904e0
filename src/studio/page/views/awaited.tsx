import type { ComponentChildren, VNode } from "preact";
import type { Work } from "./use-work.js";

/** What some work has made, dimmed while newer work is under way. */
export function Awaited({ work, children }: { work: Work<unknown>; children: ComponentChildren }): VNode {
  const { isBusy, progress, failure } = work;
  return (
    <div class="awaited" aria-busy={isBusy}>
      {isBusy && (
        <label class="working">
          Working… <progress key={progress === undefined} {...(progress !== undefined && { value: progress })} />
        </label>
      )}
      <div class="made">{failure ? <p class="warning">{failure}</p> : children}</div>
    </div>
  );
}
