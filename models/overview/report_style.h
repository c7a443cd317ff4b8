#pragma once

#include <QStringView>

namespace models {

/// The window's two themes, for a browser. It is written into each report.
constexpr QStringView reportStyle = uR"(
:root { color-scheme: light dark; --window: #f5f6f8; --card: #fff; --border: #e1e4ea; --text: #1b2230;
  --muted: #5f6a7d; --accent: #2658cf; --good: #17784a; --warning: #965a00; --critical: #c02b24 }
@media screen and (prefers-color-scheme: dark) { :root { --window: #15181e; --card: #1d2129; --border: #2d333e;
  --text: #e6e9ef; --muted: #9ca6b6; --accent: #83a7ff; --good: #57c98e; --warning: #f0b14e; --critical: #ff8b80 } }
* { box-sizing: border-box; margin: 0; print-color-adjust: exact }
body { max-width: 1080px; margin: 0 auto; padding: 32px 20px; background: var(--window); color: var(--text);
  font: 14px/1.5 Inter, system-ui, "Noto Sans CJK SC", sans-serif }
h1 { font-size: 26px; line-height: 1.25 }
h2 { font-size: 16px; margin-bottom: 10px }
h3 { font-size: 14px }
h1, h3, p, li, code { overflow-wrap: anywhere }
code { font: 12.5px/1.5 "DejaVu Sans Mono", Menlo, Consolas, monospace }
small, th, dt, footer, .muted, .note { color: var(--muted) }
small { font-size: 12.5px; font-weight: 400 }
.good { color: var(--good) } .warning { color: var(--warning) } .critical { color: var(--critical) }
header { margin-bottom: 18px }
header b { display: block; margin: 6px 0 2px; font-size: 17px }
section { margin-bottom: 12px; padding: 14px 16px; background: var(--card); border: 1px solid var(--border);
  border-radius: 8px }
.figures, .charts { display: grid; gap: 0 12px; grid-template-columns: repeat(auto-fit, minmax(180px, 1fr)) }
.charts { grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr)) }
.figures small { display: inline-block; line-height: 1.35 }
.figures section { padding: 14px 12px 14px 16px }
.figures b { font-size: 24px; margin-right: 6px }
.figures section, .charts section, article, tr { break-inside: avoid }
table { width: 100%; border-collapse: collapse }
th { font-weight: 400; font-size: 12.5px }
th, td { padding: 6px 0 6px 28px; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
th:first-child, td:first-child { width: 100%; padding-left: 0; text-align: left; white-space: normal }
td { border-top: 1px solid var(--border) }
td i { display: inline-block; width: 9px; height: 9px; margin-right: 8px; border-radius: 2px; background: var(--series) }
td b + code, td span + code { margin-left: 8px; color: var(--muted) }
article { padding: 12px 0; border-top: 1px solid var(--border) }
article li { margin: 6px 0 }
ul { padding-left: 18px }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 16px; margin-top: 6px }
.pill { padding: 1px 8px; border: 1px solid; border-radius: 10px; font-size: 12px; font-weight: 400 }
h3 .pill { margin-right: 8px }
svg { display: block; width: 100% }
svg.split { margin-bottom: 10px }
svg text { fill: var(--muted); font-size: 12px }
rect { fill: var(--series) }
.grid { stroke: var(--border) }
.line { fill: none; stroke: var(--series); stroke-width: 2; stroke-linejoin: round; stroke-linecap: round }
.main { --series: var(--accent) } .alarming { --series: var(--warning) } .aside { --series: var(--muted) }
.limit { --series: var(--critical); --dashes: dashed; stroke-dasharray: 5 5 }
.aside, .limit { stroke-width: 1.2 }
.mark { fill: var(--muted); opacity: .16 }
.legend span { margin-right: 16px }
.legend span::before { content: ""; display: inline-block; width: 16px; margin: 0 6px 3px 0;
  border-top: 2px var(--dashes, solid) var(--series) }
h2 small { float: right }
.s0 { --series: #3f6bd3 } .s1 { --series: #1f8377 } .s2 { --series: #845fc9 } .s3 { --series: #a8661a }
.s4 { --series: #b44f80 } .s5 { --series: #2b7aa6 } .s6 { --series: #58802f } .s7 { --series: #b8553f }
.s8 { --series: #5f64b8 } .s9 { --series: #5f708a } .rest { --series: #8b94a5 }
footer { font-size: 12.5px }
@media (max-width: 640px) { section { overflow-x: auto } td:first-child { min-width: 180px } dl { display: block } }
@media print { body { padding: 0; background: none } }
)";

} // namespace models
