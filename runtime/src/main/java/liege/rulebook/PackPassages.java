package liege.rulebook;

import static liege.rulebook.MarkdownText.literal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.engine.PackReference;
import liege.model.ResultTable;
import liege.model.Value;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.text.Words;

/** Fills in the passages of the packs that hold, as the packs are set. No setting that the module gives goes unsaid. */
final class PackPassages {
    static final Pattern CHOICE = Pattern.compile("\\{([^{}?]+)\\?([^{}:]*):([^{}]*)}");
    static final Pattern BLANK = Pattern.compile("\\{([\\w.-]+)((?::[\\w-]+)*)}");

    /** The parts whose passages head a column for one setting. */
    static final Set<String> CHARTS = Set.of("terrain", "connections");

    private static final String LETTERS = "XYZWVU";

    /**
     * A passage in Markdown.
     *
     * @param items the list that hangs under it
     * @param setting the one that its condition names first
     */
    record Filled(PackText.Passage passage, String text, List<String> items, Optional<SetValue> setting) {}

    /** By their ranks, and then in the order of the packs. */
    final List<Filled> all = new ArrayList<>();

    /** The settings and hooks that need no words. */
    final Set<String> quiet = new HashSet<>();

    /** Whether the module has rules in files that say nothing of them. */
    boolean hasUnworded;

    private final PacksAsSet packs;
    private final ValueWording wording;
    private final Set<SetValue> spoken = new HashSet<>();

    PackPassages(PacksAsSet packs, ValueWording wording) {
        this.packs = packs;
        this.wording = wording;
        List<PackText> texts = packs.packs.stream().map(PackText::of).toList();
        for (int i = 0; i < texts.size(); i++) {
            add(packs.packs.get(i), texts.get(i));
        }
        for (int i = 0; i < texts.size(); i++) {
            addTheRest(packs.packs.get(i).id(), texts.get(i));
        }
        all.sort(Comparator.comparingInt(each -> each.passage().place().rank()));
    }

    private void add(PackReference.Pack pack, PackText text) {
        quiet.addAll(text.quiet());
        hasUnworded |=
                !pack.shared() && !pack.files().isEmpty() && text.passages().isEmpty();
        for (PackText.Passage passage : text.passages()) {
            // A plain value is told by the choice between passages as well as by their words.
            Stream.concat(
                            Stream.of(passage.condition()),
                            CHOICE.matcher(passage.text().written()).results().map(choice -> choice.group(1)))
                    .flatMap(condition -> named(pack.id(), condition))
                    .filter(setting -> !setting.hasFormula())
                    .forEach(spoken::add);
            if (packs.holds(pack.id(), passage.condition())) {
                all.add(fill(pack.id(), passage));
            }
        }
    }

    private Stream<SetValue> named(String pack, String condition) {
        return PacksAsSet.tests(condition)
                .filter(test -> test.group(2) == null)
                .flatMap(test -> packs.setting(pack, test.group(3)).stream());
    }

    private void addTheRest(String pack, PackText text) {
        PackText.Place place = text.passages().stream()
                .map(PackText.Passage::place)
                .filter(each -> !CHARTS.contains(each.part()) && !each.part().matches("outline|markers|tables"))
                .reduce((first, second) -> second)
                .orElse(new PackText.Place("events", 50, new PackText.Wording("", "")));
        packs.settings(pack).forEach((id, setting) -> {
            if (setting.given()
                    && !spoken.contains(setting)
                    && (setting.hasFormula() || !text.quiet().contains(id))) {
                String label = wording.markdown(Words.sentence(id.replace('-', ' ')));
                all.add(fill(
                        pack,
                        new PackText.Passage(
                                place, "", false, "", new PackText.Wording("**" + label + ":** {" + id + "}.", ""))));
            }
        });
    }

    private Filled fill(String pack, PackText.Passage passage) {
        String chosen = CHOICE.matcher(wording.of(passage.text()))
                .replaceAll(
                        choice -> Matcher.quoteReplacement(choice.group(packs.holds(pack, choice.group(1)) ? 2 : 3)));
        List<String> items = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        String text = BLANK.matcher(chosen)
                .replaceAll(blank -> Matcher.quoteReplacement(
                        blank(pack, blank, chosen.startsWith(" ", blank.end()), items, notes)));
        Optional<SetValue> setting = named(pack, passage.condition()).findFirst();
        if (CHARTS.contains(passage.place().part())) {
            setting.ifPresent(spoken::add);
        }
        return new Filled(passage, (text + " " + String.join(" ", notes)).strip(), items, setting);
    }

    /** A number that takes many words would break up its sentence, so there it is a letter that is explained afterwards. */
    private String blank(String pack, MatchResult blank, boolean midway, List<String> items, List<String> notes) {
        List<String> style = List.of(blank.group(2).replaceFirst("^:", "").split(":", -1));
        if (blank.group(1).equals("each")) {
            return literal(wording.grouped(wording.facts.having(style.get(0)), Type.Basic.UNKNOWN, ""));
        } else if (blank.group().equals("{all:seats}")) {
            return literal(
                    wording.joined(wording.facts.all("seat").values().stream().map(wording::translated), "order"));
        }
        SetValue setting = packs.setting(pack, blank.group(1)).orElse(null);
        if (setting == null) {
            return literal(blank.group());
        }
        spoken.add(setting);
        Type type = setting.declared().type();
        if (TypeFit.core(type) == Type.Basic.MODIFIER) {
            (setting.value() instanceof Value.Items list ? list.items() : List.of(setting.value()))
                    .forEach(
                            modifier -> items.add(literal(Words.sentence(wording.sentences.modifier(modifier))) + "."));
            return "";
        } else if (style.size() == 3 && setting.value() instanceof Value.Items rows) {
            return grid(rows, packs.setting(pack, style.get(1)), packs.setting(pack, style.get(2)));
        }
        String words = literal(wording.of(setting, style.get(0)));
        boolean letter = midway && type instanceof Type.Whole && words.contains(" ") && notes.size() < LETTERS.length();
        if (!letter) {
            return words;
        }
        String name = "*" + LETTERS.charAt(notes.size()) + "*";
        notes.add(wording.say("{0} is {1}.", name, words));
        return name;
    }

    /** A list of rows under one setting's headings, numbered from another setting. A short row repeats its last cell. */
    private String grid(Value.Items rows, Optional<SetValue> headings, Optional<SetValue> first) {
        List<String> columns = headings.map(setting -> cells(setting.value())).orElse(List.of());
        int from = first.map(setting -> cells(setting.value()).get(0))
                .flatMap(ResultTable::number)
                .orElse(1);
        Stream.of(headings, first).flatMap(Optional::stream).forEach(spoken::add);
        List<List<String>> table = new ArrayList<>();
        table.add(
                Stream.concat(Stream.of(wording.say("Roll")), columns.stream()).toList());
        for (int row = 0; row < rows.items().size(); row++) {
            List<String> cells = cells(rows.items().get(row));
            String roll = String.valueOf(from + row);
            table.add(Stream.concat(
                            Stream.of("**"
                                    + (row == 0
                                            ? wording.say("{0} or less", roll)
                                            : row == rows.items().size() - 1 ? wording.say("{0} or more", roll) : roll)
                                    + "**"),
                            IntStream.range(0, cells.isEmpty() ? 0 : columns.size())
                                    .mapToObj(column -> cells.get(Math.min(column, cells.size() - 1))))
                    .toList());
        }
        return MarkdownText.table(table);
    }

    private static List<String> cells(Value row) {
        return (row instanceof Value.Items list ? list.items() : List.of(row))
                .stream()
                        .map(cell -> literal(cell instanceof Value.Scalar scalar ? scalar.text() : ""))
                        .toList();
    }
}
