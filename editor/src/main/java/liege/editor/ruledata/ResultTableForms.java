package liege.editor.ruledata;

import static liege.editor.widget.EditorWords.say;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import liege.editor.document.KeyChange;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.ValueForm;
import liege.editor.session.EditorSession;
import liege.model.ResultTable;
import org.jspecify.annotations.Nullable;

/** The forms of a table's settings and of its legend. */
final class ResultTableForms {
    static final int MOST_RESULTS = 60;
    private static final int LARGEST = 1_000_000;

    private ResultTableForms() {}

    static Optional<ResultTable> table(RuleEntry entry) {
        return entry.session().module().ruleData().tables().stream()
                .filter(table -> table.id().equals(entry.thing().id()))
                .findFirst();
    }

    static void settings(Form form, RuleEntry entry) {
        form.add(entry.field("name", say("Name"), new FieldInput.Line(), null));
        form.add(entry.field("dice", say("Dice"), new FieldInput.Whole(1, 10), 1));
        form.add(entry.field("sides", say("Sides"), new FieldInput.Whole(2, 1000), 6));
        form.add(entry.field("description", say("Description"), new FieldInput.Prose(), null));
        form.add(new Form.Note(say(
                "Head columns with numbers (4, 6-8, 16+), odds (1:2, 3:1) or words, from the lowest to the highest.")));
    }

    static Form legend(EditorSession session) {
        RuleEntry entry = RuleEntry.selected(session).orElse(null);
        if (entry == null) {
            return new Form(session, "", say("Add a table, and then type its cells or paste them from a spreadsheet."));
        }
        List<String> used = new ResultGrid(entry).results();
        List<String> results = Stream.concat(used.stream(), entry.entries("legend").keySet().stream())
                .distinct()
                .limit(MOST_RESULTS)
                .toList();
        Form form = new Form(
                session,
                say("What the results mean"),
                results.isEmpty()
                        ? say("A number stands for itself. Type letters in a cell for any other result.")
                        : "");
        for (String result : results) {
            String id = "legend." + result + ".";
            form.add(
                    used.contains(result)
                            ? new Form.Heading(result)
                            : new Form.Item(
                                    id + "item",
                                    result,
                                    null,
                                    () -> entry.change(result, file -> {
                                        file.delete(entry.path("legend", result), result);
                                        file.prune(entry.path("legend"));
                                    })));
            Object whole = entry.get("legend", result);
            Object name = whole instanceof Map ? entry.get("legend", result, "name") : whole;
            form.add(new Form.Field(
                    id + "name",
                    say("Name"),
                    "",
                    new FieldInput.Line(),
                    Collections.singletonList(name),
                    writer(entry, result, "name")));
            form.add(new Form.Field(
                    id + "number",
                    say("Counts as"),
                    say("The number that it stands for, such as hits"),
                    new FieldInput.Whole(-LARGEST, LARGEST),
                    Collections.singletonList(entry.get("legend", result, "number")),
                    writer(entry, result, "number")));
            form.add(ValueForm.effects(
                    id + "do",
                    say("What happens"),
                    List.of(),
                    entry.get("legend", result, "do"),
                    writer(entry, result, "do")));
        }
        return form;
    }

    private static Consumer<@Nullable Object> writer(RuleEntry entry, String result, String key) {
        return value -> entry.change(result, file -> {
            Object whole = entry.get("legend", result);
            new ResultGrid(entry).completeLegend(file);
            if (whole != null && !(whole instanceof Map)) {
                file.own().set(entry.path("legend", result), Map.of("name", whole));
            }
            file.put(
                    entry.path("legend", result),
                    KeyChange.of(key, value == null && key.equals("name") ? result : value, List.of()));
        });
    }
}
