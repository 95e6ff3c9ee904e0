import type { VNode } from "preact";
import { INPUTS, OUTPUTS } from "../store/navigation.js";
import { isNarrow } from "../store/screen.js";
import { Alerts, Toast } from "./alerts.js";
import { Answer } from "./answer.js";
import { Header } from "./header.js";
import { Pane } from "./pane.js";
import { SheetDialog } from "./sheet-dialog.js";
import { Welcome } from "./welcome.js";

export function App(): VNode {
  return (
    <>
      <Header />
      <Alerts />
      <Welcome />
      <main>
        {!isNarrow.value && <Pane label="Ways to edit" goals={INPUTS} />}
        <div class="answered">
          <Answer />
          <Pane label="Views" goals={isNarrow.value ? [...INPUTS, ...OUTPUTS] : OUTPUTS} />
        </div>
      </main>
      <SheetDialog />
      <Toast />
    </>
  );
}
