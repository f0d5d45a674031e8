package liege.lab.report;

import java.util.ArrayList;
import java.util.List;
import liege.lab.report.Report.Cell;
import liege.lab.report.Report.Style;
import liege.lab.report.Report.Text;

/** The gist of a report for a terminal: its first section, without pictures or small print. */
public final class TerminalReport {
    private TerminalReport() {}

    public static List<String> of(Report report) {
        List<String> lines = new ArrayList<>(List.of(report.title() + ": " + report.subtitle()));
        for (Report.Block block : report.sections().get(0).blocks()) {
            if (block instanceof Text text && text.style() != Style.QUIET) {
                lines.add(text.text());
            } else if (block instanceof Report.Table table) {
                lines.addAll(table(table));
            }
        }
        return lines.stream().map(TerminalReport::harmless).toList();
    }

    /** One line, with no character of a module's that could steer a terminal. */
    public static String harmless(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    private static List<String> table(Report.Table table) {
        List<List<String>> rows = new ArrayList<>();
        if (!table.heads().isEmpty()) {
            rows.add(table.heads());
        }
        table.rows()
                .forEach(row -> rows.add(row.stream().map(TerminalReport::text).toList()));
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                int at = column;
                int width = rows.stream()
                        .mapToInt(each -> each.get(at).length())
                        .max()
                        .orElse(0);
                String gap = " ".repeat(width - row.get(at).length());
                line.append(width == 0 ? "" : "  ").append(table.isNumeric(at) ? gap + row.get(at) : row.get(at) + gap);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private static String text(Cell cell) {
        return cell instanceof Text text ? text.text() : "";
    }
}
