// What the user has to be told: banners that last as long as their cause, and a toast for the rest.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { plural } from "../../../report/numbers.js";
import { listed } from "../../../report/text.js";
import { entries, entry } from "../store/entries.js";
import { isUnstored } from "../store/kept.js";
import { INPUTS, OUTPUTS, show, shownAmong } from "../store/navigation.js";
import { attempt, notice } from "../store/notice.js";
import { acceptOffers, declineOffers, offers } from "../store/offers.js";
import { isNarrow } from "../store/screen.js";
import { downloadScenario } from "../store/sharing.js";
import { shelf } from "../store/shelf.js";
import { conflicts, loaded, prefer } from "../store/workspace.js";
import { sought } from "./editor.js";

const NOTICE_MS = 5000;

function Banner({ text, actions = {} }: { text: string; actions?: Record<string, () => unknown> }): VNode {
  return (
    <p>
      <span>{text}</span>
      {Object.entries(actions).map(([label, act]) => (
        <button key={label} type="button" onClick={() => attempt(act)}>
          {label}
        </button>
      ))}
    </p>
  );
}

export function Alerts(): VNode {
  const [{ problems }, { path, isGone }, clashing] = [loaded.value, entry.value, conflicts.value];
  const trouble = shelf.value.folders[0]?.trouble;
  const isTextInView = shownAmong(isNarrow.value ? [...INPUTS, ...OUTPUTS] : INPUTS) === "YAML";
  const showProblem = (): void => {
    sought.value = { ...problems[0] };
    show("YAML");
  };
  return (
    <div class="alerts" role="alert">
      {isUnstored.value && entries.value.some(({ isEdited }) => isEdited) && (
        <Banner
          text="This browser cannot store your edits, so a reload would lose them."
          actions={{ "Download them": downloadScenario }}
        />
      )}
      {trouble && <Banner text={`Your files cannot be read just now, and are shown as they last were. ${trouble}`} />}
      {isGone && <Banner text={`${path} is no longer there, and is shown as it last was.`} />}
      {offers.value.length > 0 && (
        <Banner
          text={`You edited ${listed(offers.value.map(({ copy }) => copy.name))} in a folder that had another name or place.`}
          actions={{ "Use those edits here": acceptOffers, "Keep them apart": declineOffers }}
        />
      )}
      {clashing.length > 0 && (
        <Banner
          text={`${listed(clashing)} changed on disk after you began to edit here.`}
          actions={{
            "Keep my edits": () => prefer("mine", clashing),
            "Take the disk's": () => prefer("disk", clashing),
          }}
        />
      )}
      {problems.length > 0 && !isTextInView && (
        <Banner
          text={`The text has ${plural(problems.length, "problem")}, so the controls are locked.`}
          actions={{ "Show me": showProblem }}
        />
      )}
    </div>
  );
}

function dismiss(): void {
  notice.value = undefined;
}

export function Toast(): VNode {
  const shown = notice.value;
  const [label, act] = shown?.action ?? [];
  useEffect(() => {
    const timer = shown && Object.keys(shown).length === 1 ? setTimeout(dismiss, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  const follow = (): void => {
    dismiss();
    act?.();
  };
  return (
    <div class="toast" role="status">
      {shown && (
        <p>
          <span>
            {shown.text}
            {shown.toCopy && (
              <input aria-label="To copy" readOnly value={shown.toCopy} onFocus={(e) => e.currentTarget.select()} />
            )}
          </span>
          {label && (
            <button type="button" class="link" onClick={follow}>
              {label}
            </button>
          )}
          <button type="button" class="link" onClick={dismiss}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}
