package liege.editor.ruledata;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.rules.check.DeclaredName;
import liege.rules.type.TypeFit;

/** The form of a variable. */
final class VariableForm {
    private static final Pattern RANGE = Pattern.compile("(-?\\d{1,9})\\.\\.(-?\\d{1,9})");
    private static final String NUMBER = "0..99";
    private static final String WORDS = "[]";
    private static final int LARGEST = 1_000_000;

    private VariableForm() {}

    static Map<String, Object> fresh(String name) {
        Map<String, Object> variable = new LinkedHashMap<>(Map.of("name", name));
        variable.put("type", NUMBER);
        return variable;
    }

    private static Object type(RuleEntry entry) {
        Object whole = entry.get();
        return Objects.requireNonNullElse(whole instanceof Map ? entry.get("type") : whole, "integer");
    }

    private static List<PickerOption> holders() {
        return List.of(
                new PickerOption("", say("the whole game")),
                new PickerOption("seat", say("each seat")),
                new PickerOption("space", say("each space")),
                new PickerOption("piece", say("each piece")),
                new PickerOption("region", say("each region")),
                new PickerOption("link", say("each connection")));
    }

    private static String sort(Object type) {
        return type instanceof List ? WORDS : RANGE.matcher(type.toString()).matches() ? NUMBER : type.toString();
    }

    private static List<PickerOption> sorts(String current) {
        List<PickerOption> sorts = new ArrayList<>(List.of(
                new PickerOption(NUMBER, say("a number")),
                new PickerOption("boolean", say("yes or no")),
                new PickerOption(WORDS, say("one of some words")),
                new PickerOption("seat", say("a seat")),
                new PickerOption("space", say("a space"))));
        if (sorts.stream().noneMatch(sort -> sort.id().equals(current))) {
            sorts.add(new PickerOption(current, current));
        }
        return sorts;
    }

    static String summary(RuleEntry entry) {
        String sort = sort(type(entry));
        return say("{0}, for {1}", named(sorts(sort), sort), named(holders(), Objects.toString(entry.get("of"), "")));
    }

    private static String named(List<PickerOption> options, String id) {
        return options.stream()
                .filter(option -> option.id().equals(id))
                .map(PickerOption::name)
                .findFirst()
                .orElse(id);
    }

    static void fill(Form form, RuleEntry entry) {
        Object type = type(entry);
        form.add(entry.field("name", say("Name"), new FieldInput.Line(), null));
        form.add(entry.field("of", say("One for"), new FieldInput.Pick(holders()), null));
        form.add(new Form.Field(
                "type",
                say("Holds"),
                "",
                new FieldInput.Pick(sorts(sort(type))),
                List.of(sort(type)),
                sort -> entry.change(say("Holds"), file -> {
                    entry.put(file, "type", WORDS.equals(sort) ? List.of("a", "b") : sort);
                    entry.put(file, "default", null);
                })));
        Matcher range = RANGE.matcher(type.toString());
        if (range.matches()) {
            int least = Integer.parseInt(range.group(1));
            int most = Integer.parseInt(range.group(2));
            form.add(new Form.Field(
                    "least",
                    say("At least"),
                    "",
                    new FieldInput.Whole(-LARGEST, most),
                    List.of(least),
                    value -> retype(entry, Objects.requireNonNullElse(value, 0) + ".." + most)));
            form.add(new Form.Field(
                    "most",
                    say("At most"),
                    "",
                    new FieldInput.Whole(least, LARGEST),
                    List.of(most),
                    value -> retype(entry, least + ".." + Objects.requireNonNullElse(value, LARGEST))));
        } else if (type instanceof List) {
            form.add(new Form.Field(
                    "words",
                    say("Words"),
                    "",
                    new FieldInput.Many(new FieldInput.Line()),
                    List.of(type),
                    words -> retype(entry, Objects.requireNonNullElse(words, type))));
        }
        entry.session().manual().own().declared(DeclaredName.Role.VAR).stream()
                .filter(variable ->
                        variable.id().equals(entry.thing().id().replace('_', '-')) && TypeFit.known(variable.type()))
                .limit(1)
                .forEach(variable -> form.add(new Form.Field(
                        "default",
                        say("Starts as"),
                        "",
                        new FieldInput.Ruled(variable.type(), null, null, false, false),
                        Collections.singletonList(entry.get("default")),
                        entry.writer("default", say("Starts as")))));
        form.add(entry.field(
                "seen-by",
                say("Seen by"),
                new FieldInput.Pick(List.of(
                        new PickerOption("all", say("everybody")),
                        new PickerOption("owner", say("its owner")),
                        new PickerOption("nobody", say("nobody")))),
                "all"));
    }

    private static void retype(RuleEntry entry, Object type) {
        entry.writer("type", say("Holds")).accept(type);
    }
}
