package liege.lab.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import liege.engine.TracedPlayout;
import liege.lab.report.Report.Block;
import liege.lab.report.Report.Cell;
import liege.lab.report.Report.Style;
import liege.lab.report.Report.Table;
import liege.lab.report.Report.Text;
import liege.lab.study.Statistics;
import liege.model.Source;

/** The lines of the rules, and the effects in YAML, that never ran. */
final class LineFindings {
    private static final int MOST_OPEN = 20;
    private static final int LONGEST = 160;

    private final ReportLanguage voice;
    private final TracedPlayout probe;
    private final Statistics statistics;
    private final Map<String, List<String>> files = new HashMap<>();

    LineFindings(ReportLanguage voice, TracedPlayout probe, Statistics statistics) {
        this.voice = voice;
        this.probe = probe;
        this.statistics = statistics;
    }

    List<Block> unrun() {
        List<Block> blocks = new ArrayList<>(List.of(Text.heading(voice.say("Rule lines that never ran"))));
        List<Source> own = unrun(false);
        List<Source> shared = unrun(true);
        if (own.size() > MOST_OPEN) {
            blocks.add(new Report.Fold(voice.say("In the module ({0})", own.size()), List.of(table(own))));
        } else if (!own.isEmpty()) {
            blocks.add(table(own));
        } else if (probe.lines().stream().anyMatch(line -> !line.shared())) {
            blocks.add(Text.plain(voice.say("Every line of the module's own rules ran.")));
        }
        if (!shared.isEmpty()) {
            blocks.add(new Report.Fold(voice.say("In the shared packs ({0})", shared.size()), List.of(table(shared))));
        }
        blocks.add(Text.quiet(voice.say(
                "Lines that only people can reach, such as conveniences and the reasons for refusals, are left out.")));
        return blocks;
    }

    /** Of the effects on one line, the first that never ran stands for all. */
    private List<Source> unrun(boolean shared) {
        Map<Source, Source> found = new TreeMap<>();
        for (int number = 0; number < probe.lines().size(); number++) {
            TracedPlayout.Line line = probe.lines().get(number);
            if (line.shared() == shared && line.expected() && statistics.get(Statistics.Sum.RAN, number) == 0) {
                found.putIfAbsent(new Source(line.at().file(), line.at().line(), 1), line.at());
            }
        }
        return List.copyOf(found.values());
    }

    private Table table(List<Source> lines) {
        return new Table(
                List.of(),
                lines.stream()
                        .map(at -> List.<Cell>of(new Report.Place(at), new Text(text(at), Style.CODE)))
                        .toList());
    }

    private String text(Source at) {
        List<String> lines = files.computeIfAbsent(
                at.file(),
                file -> TracedPlayout.text(probe.rules(), file).lines().toList());
        String line = at.line() > lines.size() ? "" : lines.get(at.line() - 1);
        String text = line.strip();
        if (text.length() > LONGEST && !at.file().endsWith(".rules") && at.column() <= line.length()) {
            // A card on one long line is told by its id and the effect.
            text = text.split(" ", 2)[0] + " … " + line.substring(at.column() - 1);
        }
        return text.codePointCount(0, text.length()) > LONGEST
                ? text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "…"
                : text;
    }
}
