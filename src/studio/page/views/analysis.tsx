import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { type Chart, chartsOf, type Report } from "../../../report/document.js";
import { attempt } from "../store/notice.js";
import { save } from "../store/sharing.js";
import { errand } from "../work/workers.js";
import { Awaited } from "./awaited.js";
import { Blocks, Charts, Sections } from "./blocks.js";
import type { Work } from "./use-work.js";

/** An analysis waits this long after an edit, which leaves the workers to the answer while a slider moves. */
export const STILL_FOR_MS = 250;

/** The matrices of win rates and rounds come first. */
const placeOf = ({ id }: Chart): number => (/^(win-rate|rounds)/.test(id) ? 0 : 1);

interface AnalysisProps extends Pick<ComponentProps<typeof Charts>, "onDrawn"> {
  work: Work<Report>;
  /** Its settings. */
  children: ComponentChildren;
}

export function Analysis({ work, children, onDrawn }: AnalysisProps): VNode {
  const report = work.done;
  const download = async (): Promise<void> => {
    if (!report) return;
    save(`${report.title.replace(":", "")}.html`, await errand(new AbortController().signal, "page", report));
  };
  return (
    <>
      <div class="toolbar">{children}</div>
      <Awaited work={work}>
        {report && (
          <>
            <p class="headline">{report.headline}</p>
            <Blocks blocks={report.opening ?? []} />
            <Charts charts={chartsOf(report).toSorted((a, b) => placeOf(a) - placeOf(b))} onDrawn={onDrawn} />
            <Sections sections={report.sections} />
            <p class="colophon">
              {report.subtitle}.{" "}
              <button type="button" class="link" disabled={work.isBusy} onClick={() => attempt(download)}>
                Download this report
              </button>
            </p>
          </>
        )}
      </Awaited>
    </>
  );
}
