package liege.lab.report;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import liege.lab.report.Report.Block;
import liege.lab.report.Report.Cell;
import liege.lab.report.Report.Text;
import liege.yaml.SafeWrite;

/** Writes a report as one file that has no script and fetches nothing. All text passes through {@link #escaped}. */
public final class HtmlReport {
    private static final String GENERATOR = "<meta name=\"generator\" content=\"Liege\">";

    private final StringBuilder out = new StringBuilder();

    private HtmlReport() {}

    /** Refuses a file that {@link #write} would refuse, so that this is known before the games are played. */
    public static void requireWritable(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file) || folder == null || !Files.isDirectory(folder)) {
            throw new IOException("cannot write " + file + ": "
                    + (Files.isDirectory(file) ? "it is a folder" : "its folder does not exist"));
        } else if (!Files.isWritable(folder)) {
            throw new IOException("cannot write " + file + ": permission denied");
        } else if (Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                String start = new String(in.readNBytes(300), StandardCharsets.UTF_8);
                if (!start.isEmpty() && !start.contains(GENERATOR)) {
                    throw new IOException(file + " exists and is not one of Liege's reports, so it was left alone");
                }
            }
        }
    }

    public static void write(Report report, Path file) throws IOException {
        requireWritable(file);
        SafeWrite.file(file, of(report).getBytes(StandardCharsets.UTF_8));
    }

    public static String of(Report report) throws IOException {
        HtmlReport html = new HtmlReport();
        html.page(report);
        return html.out.toString();
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replaceAll("\\p{Cc}", " ");
    }

    /** Fills markup with values, which are text. */
    private void put(String markup, Object... values) {
        Object[] safe = new Object[values.length];
        for (int i = 0; i < safe.length; i++) {
            safe[i] = values[i] instanceof Number ? values[i] : escaped(values[i].toString());
        }
        out.append(String.format(Locale.ROOT, markup, safe));
    }

    private void page(Report report) throws IOException {
        put("<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n", report.language());
        out.append(GENERATOR + "\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
        out.append("<meta http-equiv=\"Content-Security-Policy\" ");
        out.append("content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n");
        put("<title>%s – %s</title>\n<style>\n", report.title(), report.subtitle());
        try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
            out.append(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
        put(
                "</style>\n</head>\n<body>\n<h1>%s</h1>\n<p class=\"subtitle\">%s</p>\n",
                report.title(), report.subtitle());
        blocks(report.lead());
        List<Report.Section> sections = report.sections();
        if (sections.size() > 2) {
            put("<nav>");
            for (int i = 0; i < sections.size(); i++) {
                put("<a href=\"#part-%d\">%s</a> ", i + 1, sections.get(i).title());
            }
            put("</nav>\n");
        }
        for (int i = 0; i < sections.size(); i++) {
            put(
                    "<section id=\"part-%d\">\n<h2>%s</h2>\n",
                    i + 1, sections.get(i).title());
            blocks(sections.get(i).blocks());
            put("</section>\n");
        }
        put("</body>\n</html>\n");
    }

    private static String style(Text text) {
        return text.style().name().toLowerCase(Locale.ROOT);
    }

    private void blocks(List<? extends Block> blocks) throws IOException {
        for (Block block : blocks) {
            if (block instanceof Text text) {
                if (text.style() == Report.Style.HEADING) {
                    put("<h3>%s</h3>\n", text.text());
                } else {
                    put("<p class=\"%s\">%s</p>\n", style(text), text.text());
                }
            } else if (block instanceof Report.Table table) {
                table(table);
            } else if (block instanceof Report.Charts charts) {
                put("<div class=\"figures\">\n");
                charts.charts().forEach(this::figure);
                put("</div>\n");
            } else if (block instanceof Report.Pictures pictures) {
                put("<div class=\"figures\">\n");
                for (Report.Picture picture : pictures.pictures()) {
                    picture(picture);
                }
                put("</div>\n");
            } else if (block instanceof Report.Fold fold) {
                put("<details class=\"fold\"><summary>%s</summary>\n", fold.title());
                blocks(fold.blocks());
                put("</details>\n");
            } else if (block instanceof Report.Opener opener) {
                put(
                        "<p>%s</p>\n<p><code class=\"command\">%s</code></p>\n",
                        opener.text(), opener.trial().plan().replay(1));
            }
        }
    }

    private void table(Report.Table table) {
        put("<table>\n");
        if (!table.heads().isEmpty()) {
            put("<tr>");
            for (int column = 0; column < table.heads().size(); column++) {
                put(
                        "<th class=\"%s\">%s</th>",
                        table.isNumeric(column) ? "number" : "plain",
                        table.heads().get(column));
            }
            put("</tr>\n");
        }
        for (List<Cell> row : table.rows()) {
            put("<tr>");
            row.forEach(this::cell);
            put("</tr>\n");
        }
        put("</table>\n");
    }

    private void cell(Cell cell) {
        if (cell instanceof Text text) {
            put("<td class=\"%s\">%s</td>", style(text), text.text());
        } else if (cell instanceof Report.Place place) {
            put("<td class=\"place\">%s</td>", place.text());
        } else if (cell instanceof Report.Link link) {
            put(
                    "<td><details class=\"game\" name=\"game\"><summary>%s</summary><code class=\"command\">%s</code></details></td>",
                    link.text(), link.trial().plan().replay(link.game()));
        } else if (cell instanceof Report.Drawn drawn) {
            put("<td aria-hidden=\"true\">");
            chart(drawn.chart());
            put("</td>");
        }
    }

    private void figure(Chart chart) {
        put("<figure>");
        if (!chart.title().isEmpty()) {
            put("<h3>%s</h3>", chart.title());
        }
        chart(chart);
        put("</figure>\n");
    }

    private void picture(Report.Picture picture) throws IOException {
        put("<figure class=\"%s\"><h3>%s</h3>", picture.wide() ? "map wide" : "map", picture.title());
        put("<img alt=\"%s\" src=\"data:image/png;base64,", picture.title());
        out.append(png(picture.image())).append("\">");
        chart(picture.key());
        put("<figcaption>%s</figcaption></figure>\n", picture.caption());
    }

    private static String png(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private void chart(Chart chart) {
        put("<svg width=\"%1$d\" height=\"%2$d\" viewBox=\"0 0 %1$d %2$d\">", chart.width(), chart.height());
        for (Chart.Mark mark : chart.marks()) {
            String colour = mark.colour().startsWith("#") ? mark.colour() : "var(--" + mark.colour() + ")";
            if (mark instanceof Chart.Box box) {
                put(
                        "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"/>",
                        box.x(), box.y(), box.width(), box.height(), colour);
            } else if (mark instanceof Chart.Dot dot) {
                put("<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\"/>", dot.x(), dot.y(), dot.radius(), colour);
            } else if (mark instanceof Chart.Line line) {
                String points = line.points().stream()
                        .map(point -> String.format(Locale.ROOT, "%.1f,%.1f", point.getX(), point.getY()))
                        .collect(Collectors.joining(" "));
                put("<polyline points=\"%s\" stroke=\"%s\" stroke-width=\"%.1f\"", points, colour, line.width());
                put(line.dash() == 0 ? "/>" : " stroke-dasharray=\"%d 3\"/>", line.dash());
            } else if (mark instanceof Chart.Label label) {
                put(
                        "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\" fill=\"%s\">%s</text>",
                        label.x(), label.y(), label.anchor().name().toLowerCase(Locale.ROOT), colour, label.text());
            }
        }
        put("</svg>");
    }
}
