#include "core/base/text/language.h"
#include "core/lab/fleet/fleet_cells.h"

namespace gpuready {
namespace {

const char* const pageHead = R"(<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --page: #f5f6f8; --panel: #fff; --text: #1c2128; --faint: #59636e;
  --line: #dde1e6; --green: #17703a; --red: #bb1f2b; --amber: #855600; --violet: #6b3fb8; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14171b; --panel: #1d2127; --text: #e6e9ed; --faint: #9ea8b3;
    --line: #343b44; --green: #5fcf86; --red: #ff8f8f; --amber: #e8b84f; --violet: #bfa0ff; }
}
.ok { --mark: var(--green); }
.failed, .missing { --mark: var(--red); --tint: #e5484d1f; }
.removed { --mark: var(--faint); }
.restart-needed, .incomplete, .attention { --mark: var(--amber); --tint: #e8a5171f; }
.unreadable { --mark: var(--violet); --tint: #8e5ce61a; }
body { margin: 0; padding: 28px; background: var(--page); color: var(--text);
  font: 14px/1.45 "Segoe UI", "Microsoft YaHei UI", system-ui, sans-serif; }
h1 { margin: 0; font-size: 22px; font-weight: 600; }
ul { display: flex; flex-wrap: wrap; gap: 12px; margin: 18px 0; padding: 0; list-style: none; }
li, table { background: var(--panel); border: 1px solid var(--line); border-radius: 8px; }
li { min-width: 110px; padding: 10px 16px; color: var(--faint); }
li b { display: block; font-size: 26px; color: var(--mark, var(--text)); }
#problems:checked ~ table tr.ok { display: none; }
table { width: 100%; margin-top: 14px; border-spacing: 0; font-variant-numeric: tabular-nums; }
th, td { padding: 8px 12px; text-align: left; vertical-align: top; }
th { position: sticky; top: 0; background: var(--panel); border-radius: 8px; color: var(--faint);
  font-weight: 600; white-space: nowrap; }
td { max-width: 36em; border-top: 1px solid var(--line); background: var(--tint, none);
  overflow-wrap: break-word; }
td:nth-child(-n+2) { font-weight: 600; }
td:first-child { min-width: 7em; }
td:nth-child(4) { min-width: 10em; }
td:nth-child(2) { color: var(--mark); }
td:nth-child(2), td:nth-child(8) { white-space: nowrap; overflow: hidden; }
tr:not(.ok) td:first-child { box-shadow: inset 4px 0 var(--mark); }
small { display: block; color: var(--faint); font-size: 13px; }
@media print { input, label { display: none; } tr { break-inside: avoid; } }
</style>
)";

QString element(const QString& tag, const QString& text) {
    return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

QString countTile(const QString& style, qint64 count, const QString& label) {
    return "<li class=\"" + (count > 0 ? style : QString()) + "\">" +
           element("b", QString::number(count)) + label.toHtmlEscaped() + "</li>\n";
}

QString countTiles(const Fleet& fleet) {
    QString html = "<ul>\n" + countTile({}, std::ssize(fleet.rows), translated(msg("in all")));
    for (const char* status : fleetStatuses) {
        html += countTile(status, fleet.count(status), statusLabel(status));
    }
    html += countTile("attention", fleet.attentionCount(), translated(msg("need attention")));
    if (fleet.incompleteCount() > 0) {
        html += countTile("incomplete", fleet.incompleteCount(), translated(msg("ok, incomplete")));
    }
    return html + "</ul>\n";
}

QString htmlRow(const FleetRow& row) {
    const RunResult& result = row.result;
    QStringList cells = fleetCells(row, Audience::People);
    QString cause = cells.takeLast().toHtmlEscaped();
    if (!result.errorHint.isEmpty()) {
        cause += element("small", plainLine(result.errorHint));
    }
    if (result.status != statusOk && !result.log.isEmpty()) {
        cause += element("small", translated(msg("The log is %1").with(plainLine(result.log))));
    }
    for (const ReportedLeftOut& each : result.leftOut) {
        cause += element("small", plainLine(each.why));
    }
    QString style = result.isIncomplete() ? "incomplete" : result.status;
    if (!row.problems.empty() && (result.status == statusOk || result.status == statusRemoved)) {
        style = "attention";
    }
    QString html = "<tr class=\"" + style.toHtmlEscaped() + "\">";
    for (const QString& cell : cells) {
        html += element("td", cell);
    }
    return html + "<td>" + cause + "</td></tr>\n";
}

QString htmlTable(const Fleet& fleet) {
    QString html = R"(<input type="checkbox" id="problems"> <label for="problems">)" +
                   translated(msg("Show only the PCs that need attention")).toHtmlEscaped() +
                   "</label>\n<table>\n<thead><tr>";
    for (const QString& heading : fleetHeadings(Audience::People)) {
        html += element("th", heading);
    }
    html += "</tr></thead>\n<tbody>\n";
    for (const FleetRow& row : fleet.rows) {
        html += htmlRow(row);
    }
    return html + "</tbody>\n</table>";
}

} // namespace

QByteArray fleetHtml(const Fleet& fleet) {
    const QString title = translated(msg("GPU Ready: results by PC"));
    const QString body = fleet.rows.empty()
                             ? element("p", translated(msg("No result was found in this folder.")))
                             : countTiles(fleet) + htmlTable(fleet);
    return ("<!DOCTYPE html>\n<html lang=\"" + currentLanguage() + "\">\n<head>\n" + pageHead +
            element("title", title) + "\n</head>\n<body>\n" + element("h1", title) + '\n' + body +
            "\n</body>\n</html>\n")
        .toUtf8();
}

bool isFleetHtml(const QByteArray& start) {
    // The title is translated, but this rule of the style is in every version's page.
    return start.startsWith("<!DOCTYPE html>\n") &&
           start.contains("\n#problems:checked ~ table tr.ok {");
}

} // namespace gpuready
