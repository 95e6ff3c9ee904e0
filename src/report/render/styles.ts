export const STYLES = `
:root { color-scheme: light; --ink: #1d2330; --muted: #566070; --line: #d9dde3; --wash: #f5f6f8; --accent: #0072b2; }
* { box-sizing: border-box; }
html { -webkit-text-size-adjust: 100%; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { margin: 0 auto; max-width: 62rem; padding: 2.5rem 2rem; background: #fff; color: var(--ink);
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif; overflow-wrap: break-word; }
h1, h2, .headline { font-family: Charter, "Iowan Old Style", Georgia, "Liberation Serif", serif; }
h1 { margin: 0; font-size: 2.4rem; line-height: 1.15; }
h2 { margin: 2.75rem 0 1rem; padding-bottom: .35rem; border-bottom: 1px solid var(--line); font-size: 1.5rem; line-height: 1.25; }
h3, caption { margin: 0 0 .2rem; font-size: 1rem; font-weight: 650; text-align: left; }
p, ul { margin: .75rem 0; max-width: 46rem; }
ul { padding-left: 1.25rem; }
li + li { margin-top: .3rem; }
a { color: var(--accent); }
.subtitle { margin: .4rem 0 0; color: var(--muted); }
.headline { margin: 1.5rem 0; max-width: none; padding: .15rem 0 .15rem 1.1rem; border-left: 4px solid var(--accent); font-size: 1.4rem; line-height: 1.4; }
.good { color: #005c91; } .bad { color: #a84300; } .warning { color: #7a5200; } .muted { color: var(--muted); }
td.good, td.bad, td.warning { font-weight: 650; }
p.muted { font-size: .9rem; }
p.warning { max-width: none; padding: .65rem 1rem; border: 1px solid #e9c978; border-radius: 6px; background: #fff8e6; color: var(--ink); }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .75rem; margin: 1.5rem 0; }
.figures div { padding: .75rem 1rem; border-radius: 6px; background: var(--wash); }
.figures dt, .figures .note { color: var(--muted); font-size: .85rem; }
.figures dd { margin: 0; }
.figures .value { font-size: 1.7rem; font-weight: 650; line-height: 1.3; }
.pair, figure.alone { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 3rem; align-items: start; }
figure { margin: 1rem 0; }
.pair > * { grid-row: span 3; }
.pair > figure { display: grid; grid-template-rows: subgrid; grid-template-columns: minmax(0, 1fr); }
figcaption p { margin: 0 0 .6rem; color: var(--muted); font-size: .9rem; }
figure.alone { grid-template-rows: auto 1fr; }
figure.alone .picture { grid-area: 2 / 1; }
figure.alone details { grid-area: 1 / 2 / 3; }
.picture svg { display: block; width: 100%; height: auto; max-width: calc(var(--natural) * 1.18); }
.wide svg { min-width: calc(var(--natural) * .85); }
.scroll, .wide .picture { overflow-x: auto; }
/* A shadow at the edge shows that there is more to scroll to. The white covers it once there is not. */
.scroll { margin: 1rem 0; background: linear-gradient(#fff, #fff) right / 14px 100% no-repeat local,
  linear-gradient(to left, #0004, #0000) right / 12px 100% no-repeat scroll; }
details { font-size: .9rem; }
details .scroll { margin: .25rem 0; }
summary { width: fit-content; padding: .3rem 0; color: var(--accent); cursor: pointer; }
table { width: 100%; border-collapse: collapse; font-size: .92rem; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { color: var(--muted); font-size: .82rem; font-weight: 600; vertical-align: bottom; }
tr > :first-child { padding-left: 0; } tr > :last-child { padding-right: 0; }
.figure { text-align: right; } td.figure { white-space: nowrap; }
.figure + :not(.figure) { padding-left: 1.5rem; }
td.long { overflow-wrap: anywhere; min-width: 6rem; }
pre { margin: .3rem 0 .9rem; padding: .6rem .9rem; border-radius: 6px; background: var(--wash); white-space: pre-wrap; overflow-wrap: anywhere;
  font: .85rem/1.5 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; user-select: all; }
pre span { display: inline-block; max-width: 100%; }
.command p { margin: .75rem 0 0; }
footer { margin-top: 3rem; border-top: 1px solid var(--line); color: var(--muted); font-size: .85rem; }
footer p { max-width: none; }
@media screen and (max-width: 46rem) {
  body { padding: 1.5rem 1rem; }
  h1 { font-size: 1.8rem; } h2 { font-size: 1.3rem; } .headline { padding-left: .8rem; font-size: 1.15rem; }
  .pair, .pair > figure, figure.alone { display: block; }
  .wordy, .wordy :is(caption, tbody, tr) { display: block; }
  .wordy thead, .wordy td:empty { display: none; }
  .wordy tr { padding: .5rem 0; border-bottom: 1px solid var(--line); }
  table.wordy tr td { display: block; padding: 0; border: 0; text-align: left; }
  .wordy td:first-child { font-weight: 650; }
  .wordy td + td::before { content: attr(data-column) ": "; color: var(--muted); font-weight: normal; }
  .figures .value { font-size: 1.4rem; }
  table { font-size: .85rem; } th, td { padding-inline: .3rem; }
  .figure + :not(.figure) { padding-left: .7rem; }
}
@page { margin: 16mm; }
@media print {
  html { font-size: 12.5px; }
  body { max-width: none; padding: 0; }
  h2 { margin-top: 1.75rem; }
  h2, h2 + p, caption { break-after: avoid; }
  figure, .pair, tr, .command, .figures, footer { break-inside: avoid; }
  .pair, figure.alone { column-gap: 2rem; }
  .scroll, .wide .picture { overflow: visible; background: none; }
  .wide svg { min-width: 0; }
  details:not([open]), .files { display: none; }
}
`;
