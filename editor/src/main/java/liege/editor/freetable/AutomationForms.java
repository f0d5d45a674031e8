package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.form.ValueCell;
import liege.editor.form.ValueForm;
import liege.editor.session.EditorSession;
import liege.model.Handling;
import liege.model.PieceOverlay;
import liege.model.Table;
import liege.model.Trait;
import liege.model.ValueType;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;

/** The fields for what follows formulas. They show an entry as it is written, and so also what the check has rejected. */
record AutomationForms(EditorSession session, Form form, TableEntry entry) {
    private static final FieldInput NUMBER = new FieldInput.Whole(-999_999_999, 999_999_999);

    private boolean ofPieces() {
        return entry.part() == TablePart.TRAITS;
    }

    private List<Type.Name> names() {
        return ofPieces() ? List.of(new Type.Name("piece", Type.PIECE)) : List.of();
    }

    private TableText text() {
        return new TableText(session.document().draft(), entry);
    }

    private Consumer<@Nullable Object> writer(String key, String label) {
        return value -> session.perform(entry.edit(Form.change(label), text -> text.put(KeyChange.of(key, value))));
    }

    private void formula(String key, String label, Type type) {
        form.add(ValueForm.formula(key, label, names(), type, text().get(key), writer(key, label)));
    }

    private void field(String key, String label, FieldInput input) {
        Object written = text().get(key);
        form.field(key, label, input, written == null ? null : FieldInput.typed(input, written), entry.writer());
    }

    private void flag(String key, String label, boolean usual) {
        form.flag(key, label, Objects.toString(text().get(key), "" + usual).equals("true"), usual, entry.writer());
    }

    private void words(String key, String label, FieldInput item) {
        form.field(key, label, new FieldInput.Many(item), text().words(key), entry.writer());
    }

    /** Among effects, a step that stands alone is shown as the effect "step". */
    List<Object> asEffects() {
        return text().items(CommandSteps.KEY).stream()
                .<Object>map(item ->
                        item instanceof String step && Handling.read(step).isPresent() ? Map.of("step", step) : item)
                .toList();
    }

    void effects() {
        form.add(ValueForm.effects(
                CommandSteps.KEY,
                say("What happens"),
                names(),
                ValueCell.plain(asEffects()),
                effects -> writer(CommandSteps.KEY, say("What happens"))
                        .accept(Objects.requireNonNullElse(effects, List.of()))));
    }

    private void log() {
        field("log", say("Line in the log"), new FieldInput.Line());
    }

    /** What a command and a button have in common, besides what they do. */
    void conditions(List<Trait.Command> others) {
        form.add(new Form.Heading(say("In the menu")));
        formula("when", say("Only if"), Type.Basic.BOOL);
        field("reason", say("Why not"), new FieldInput.Line());
        formula("hidden", say("Hidden if"), Type.Basic.BOOL);
        log();
        words(
                "menu",
                say("Submenu of"),
                new FieldInput.Pick(others.stream()
                        .filter(other -> !other.id().equals(entry.id()))
                        .map(other -> new PickerOption(other.id(), other.name()))
                        .toList()));
        flag("listed", say("Shown"), true);
        if (ofPieces()) {
            frame("button", say("Click area"));
        }
        questions();
    }

    private void frame(String key, String label) {
        form.field(key, label, new FieldInput.Frame(), text().get(key), entry.writer());
        form.add(new Form.Note(say("Left, top, width and height, from the centre of the piece.")));
    }

    /** A question may be written as its prompt alone. */
    private void questions() {
        List<?> asks = text().items("asks");
        for (int i = 0; i < asks.size(); i++) {
            int index = i;
            Map<?, ?> keys =
                    asks.get(i) instanceof Map<?, ?> map ? map : Map.of("prompt", Objects.toString(asks.get(i), ""));
            form.add(TableForms.item(session, entry, "asks", i, "question." + i, say("Question") + " " + (i + 1)));
            BiFunction<String, @Nullable Object, Edit> put = (key, value) -> entry.edit(
                    Form.change(say("Question")),
                    text -> text.putInItem("asks", index, "prompt", KeyChange.of(key, value)));
            form.custom(
                    "prompt." + i,
                    say("Text"),
                    new FieldInput.Line(),
                    List.of(Objects.toString(keys.get("prompt"), "")),
                    value -> put.apply("prompt", value));
            form.custom(
                    "choices." + i,
                    say("Answers on offer, one a line"),
                    new FieldInput.Prose(),
                    List.of(
                            keys.get("choices") instanceof List<?> choices
                                    ? choices.stream().map(String::valueOf).collect(Collectors.joining("\n"))
                                    : ""),
                    value -> put.apply(
                            "choices",
                            value == null
                                    ? null
                                    : value.toString()
                                            .lines()
                                            .map(String::strip)
                                            .filter(line -> !line.isEmpty())
                                            .toList()));
        }
        form.add(new Form.Button(
                "add-question",
                say("Add a question"),
                () -> session.perform(entry.edit(say("Add a question"), text -> text.addItem("asks", entry.name())))));
    }

    /** What a trait itself has. */
    void trait() {
        frame("mat", say("Carries cargo on"));
        words(
                "includes",
                say("Includes"),
                new FieldInput.Pick(session.module().table().traits().stream()
                        .filter(other -> !other.id().equals(entry.id()))
                        .map(other -> new PickerOption(other.id(), other.name()))
                        .toList()));
    }

    /** An area of effect. */
    void reach(Table.Reach reach) {
        Form.Writer writer = entry.writer();
        form.fields("cells", say("Reach in cells"), new FieldInput.Whole(0, 100), List.of(reach.cells()), 1, writer);
        field("radius", say("Reach off a grid"), new FieldInput.Measure(true));
        field("color", say("Colour"), new FieldInput.Colour());
        form.custom(
                "opacity",
                say("Opacity, %"),
                new FieldInput.Whole(0, 100),
                List.of((int) Math.round(reach.opacity() * 100)),
                value -> writer.edit(
                        Form.change(entry.name()),
                        KeyChange.of("opacity", value instanceof Integer share ? (Object) (share / 100.0) : null)));
        field(
                "while",
                say("Only in the state"),
                FieldInput.Pick.orNone(session.module().table().traits().stream()
                        .flatMap(trait -> trait.states().stream())
                        .map(state -> new PickerOption(state.id(), state.name()))
                        .distinct()
                        .toList()));
    }

    /** A deck comes before a map, so choosing one takes the other away. */
    private void place(String key, String other, String label, List<PickerOption> options) {
        form.field(
                key,
                label,
                FieldInput.Pick.orNone(options),
                text().get(key),
                (title, setting) -> entry.edit(title, text -> {
                    text.put(setting);
                    if (setting.value() != null) {
                        text.put(KeyChange.of(other, null));
                    }
                }));
    }

    void button() {
        field("key", say("Key"), new FieldInput.Key());
        place("map", "deck", say("Belongs to the map"), PickerOption.maps(session.module()));
        place("deck", "map", say("Or to the deck"), PickerOption.of(ValueType.Target.DECK, session.module()));
        effects();
        conditions(session.module().table().script().buttons());
    }

    /** A value may be written as its start or its formula alone. */
    void value() {
        Map<String, Object> whole = text().asValue();
        Form.Writer writer = (title, setting) -> entry.edit(title, text -> text.putInValue(setting));
        form.field("start", say("Starts at"), new FieldInput.Line(), Objects.toString(whole.get("start"), ""), writer);
        form.add(ValueForm.formula(
                "formula",
                say("Or follows"),
                names(),
                Type.Basic.TEXT,
                whole.get("formula"),
                value -> session.perform(writer.edit(Form.change(entry.name()), KeyChange.of("formula", value)))));
        form.field("min", say("Least"), NUMBER, ValueCell.plain(whole.get("min")), writer);
        form.field("max", say("Greatest"), NUMBER, ValueCell.plain(whole.get("max")), writer);
        form.flag("wrap", say("Wraps round"), "true".equals(String.valueOf(whole.get("wrap"))), false, writer);
        if (ofPieces()) {
            form.flag(
                    "public",
                    say("Known while face down"),
                    "true".equals(String.valueOf(whole.get("public"))),
                    false,
                    writer);
        }
    }

    void reaction() {
        words(
                "on",
                say("At"),
                new FieldInput.Pick(
                        ofPieces()
                                ? List.of(
                                        new PickerOption("move", say("A move")),
                                        new PickerOption("drop", say("A drop from the palette")),
                                        new PickerOption("draw", say("A draw from a deck")))
                                : List.of(
                                        new PickerOption("start", say("The start")),
                                        new PickerOption("turn", say("A move of the turn marker")))));
        if (ofPieces()) {
            words("before", say("Before"), new FieldInput.Line());
            words("after", say("After"), new FieldInput.Line());
        }
        formula("when", say("Only if"), Type.Basic.BOOL);
        effects();
        log();
    }

    void ban() {
        words("commands", say("Commands"), new FieldInput.Line());
        flag("moves", say("Also stops moves"), false);
        formula("when", say("Only if"), Type.Basic.BOOL);
        flag("hides", say("Hides them"), false);
        field("reason", say("Why not"), new FieldInput.Line());
    }

    void overlay(PieceOverlay overlay) {
        formula("when", say("Only if"), Type.Basic.BOOL);
        if (overlay.isText()) {
            field("text", say("Text"), new FieldInput.Line());
            form.field(
                    "size",
                    say("Size"),
                    new FieldInput.Measure(true),
                    overlay.lettering().size(),
                    entry.writer());
            field("fill", say("Colour"), new FieldInput.Colour());
            field("background", say("Background"), new FieldInput.Colour());
        } else {
            formula("level", say("Level"), Type.Basic.INT);
        }
        form.field("offset", say("Offset"), new FieldInput.Spot(), TableForms.pair(overlay.offset()), entry.writer());
        flag("turns", say("Turns with the piece"), true);
        for (int i = 0; i < overlay.levels().size(); i++) {
            int index = i;
            form.add(TableForms.item(session, entry, "levels", i, "level." + i, say("Level") + " " + (i + 1)));
            TableForms.picture(
                    session,
                    form,
                    "art." + i,
                    overlay.levels().get(i).art(),
                    (title, setting) -> entry.edit(
                            title, text -> text.putInItem("levels", index, KeyChange.of("art", setting.value()))));
        }
        form.add(new Form.Button(
                "add-level",
                say("Add a picture"),
                () -> session.perform(entry.edit(say("Add a picture"), text -> {
                    text.put(KeyChange.of("text", null));
                    text.addItem("levels", Map.of("name", ""));
                }))));
    }
}
