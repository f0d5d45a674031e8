package liege.rulebook;

import static liege.rulebook.MarkdownText.blocks;
import static liege.rulebook.MarkdownText.headed;
import static liege.rulebook.MarkdownText.literal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Attribute;
import liege.model.Card;
import liege.model.Kind;
import liege.model.Module;
import liege.model.ResultTable;
import liege.model.Value;
import liege.model.ValueType;
import liege.rules.run.ValueCoding;
import liege.rules.type.Type;
import liege.text.Words;

/** The tables of a rulebook, as Markdown: those that are rolled on, the terrain's, and the lists of pieces and cards. */
record ModuleTables(Module module, ValueWording wording) {
    private static final int MOST_COLUMNS = 12;

    /** A table that is too wide for a page is set in several parts, each with the rolls beside it. */
    String results(ResultTable table) {
        int columns = table.columns().size();
        int parts = Math.floorDiv(columns - 1, MOST_COLUMNS) + 1;
        Stream<String> grids = IntStream.range(0, parts).mapToObj(part -> {
            int from = part * columns / parts;
            int to = (part + 1) * columns / parts;
            List<List<String>> rows = new ArrayList<>();
            rows.add(row(
                    table.dice() + "d" + table.sides(),
                    table.columns().subList(from, to).stream()
                            .map(column -> column.isEmpty() ? wording.say("Result") : wording.markdown(column))));
            table.rows()
                    .forEach(row -> rows.add(row(
                            "**" + literal(row.id()) + "**",
                            row.cells().subList(from, to).stream().map(cell -> cell.isEmpty() ? "–" : literal(cell)))));
            return MarkdownText.table(rows);
        });
        String legend = table.legend().stream()
                .map(this::meaning)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        return blocks(Stream.of(Stream.of(wording.markdown(table.description())), grids, Stream.of(legend))
                .flatMap(some -> some));
    }

    private String meaning(ResultTable.Meaning meaning) {
        String name = wording.translated(meaning.name()).equalsIgnoreCase(meaning.id())
                ? ""
                : Words.sentence(wording.translated(meaning.name())) + ". ";
        String number =
                meaning.number() == 0 || ResultTable.number(meaning.id()).isPresent()
                        ? ""
                        : wording.say("It counts as {0}.", meaning.number()) + " ";
        String said = literal(name + number + wording.sentences.of(meaning.effects()));
        return said.isEmpty() ? "" : "- **" + literal(meaning.id()) + "** " + said;
    }

    /** A row for each terrain or kind of connection that any of these settings says something of. */
    String chart(String type, String title, List<PackPassages.Filled> columns) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(title, columns.stream().map(PackPassages.Filled::text)));
        wording.facts.all(type).forEach((id, name) -> {
            List<String> cells = columns.stream()
                    .map(column ->
                            column.setting().map(setting -> cell(setting, id)).orElse(""))
                    .toList();
            if (cells.stream().anyMatch(cell -> !cell.isEmpty())) {
                rows.add(row(Words.sentence(wording.markdown(name)), cells.stream()));
            }
        });
        return rows.size() == 1 ? "" : MarkdownText.table(rows);
    }

    private String cell(SetValue setting, String thing) {
        Value value = setting.of(thing);
        if (!SetValue.isOn(value)) {
            return "";
        }
        return setting.declared().holder() == null
                ? wording.say("yes")
                : literal(wording.of(value, setting.declared().type(), ""));
    }

    /** Each roster's kinds with their numbers, where a stroke parts those of the faces. */
    String pieces() {
        return blocks(module.rosters().stream()
                .map(roster -> headed(
                        3,
                        module.rosters().size() > 1 ? wording.markdown(roster.name()) : "",
                        kinds(roster.kinds(), Attribute.Subject.PIECES, wording.say("Piece"), kind -> ""))));
    }

    String cards() {
        return blocks(module.decks().stream()
                .map(deck -> headed(
                        3,
                        module.decks().size() > 1 ? wording.markdown(deck.name()) : "",
                        kinds(
                                deck.cards(),
                                Attribute.Subject.CARDS,
                                wording.say("Card"),
                                (Card card) -> literal(wording.sentences.of(card.event()))))));
    }

    private <K extends Kind> String kinds(
            List<K> kinds, Attribute.Subject subject, String title, Function<K, String> event) {
        List<Attribute> shown = module.attributes(subject).stream()
                .filter(attribute ->
                        !(attribute.type() instanceof ValueType.Text || attribute.type() instanceof ValueType.Colour))
                .filter(attribute ->
                        kinds.stream().anyMatch(kind -> !fact(kind, attribute).isEmpty()))
                .limit(MOST_COLUMNS)
                .toList();
        List<String> events = kinds.stream().map(event).toList();
        int last = events.stream().allMatch(String::isEmpty) ? 0 : 1;
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.of(
                        Stream.of(title, wording.say("Copies")),
                        shown.stream().map(attribute -> Words.sentence(wording.markdown(attribute.name()))),
                        Stream.of(wording.say("Event")).limit(last))
                .flatMap(some -> some)
                .toList());
        for (int i = 0; i < kinds.size(); i++) {
            K kind = kinds.get(i);
            rows.add(Stream.of(
                            Stream.of(wording.markdown(kind.name()), String.valueOf(kind.count())),
                            shown.stream().map(attribute -> fact(kind, attribute)),
                            Stream.of(events.get(i)).limit(last))
                    .flatMap(some -> some)
                    .toList());
        }
        return kinds.isEmpty() ? "" : MarkdownText.table(rows);
    }

    private String fact(Kind kind, Attribute attribute) {
        List<Value> values = kind.faces().stream()
                .map(face -> ValueCoding.written(face.attributes().get(attribute.id()), kind.source()))
                .toList();
        List<String> faces = values.stream()
                .map(value -> attribute.type() instanceof ValueType.Flag
                        ? SetValue.isOn(value) ? wording.say("yes") : "–"
                        : wording.of(
                                value,
                                attribute.type() instanceof ValueType.Choice ? Type.WORD : Type.Basic.UNKNOWN,
                                "order"))
                .toList();
        return values.stream().noneMatch(SetValue::isOn)
                ? ""
                : literal(faces.stream().distinct().count() == 1 ? faces.get(0) : String.join(" / ", faces));
    }

    private static List<String> row(String heading, Stream<String> cells) {
        return Stream.concat(Stream.of(heading), cells).toList();
    }
}
