package liege.editor.layout;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.form.ValueForm;
import liege.editor.session.EditorSession;
import liege.model.Attribute;
import liege.model.Layout;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** The forms of a layout and of one of its elements. */
public record LayoutForms(EditorSession session, LayoutFile file, LayoutFile.Item item, Form form) {
    private static final String PLAIN = "#c8c8c8";

    public static Form of(EditorSession session, LayoutFile file) {
        return file.selected(session.selection())
                .map(item -> new LayoutForms(
                                session,
                                file,
                                item,
                                new Form(session, title(item.sort()), say("Element {0}", item.index() + 1)))
                        .element())
                .orElseGet(() -> whole(session, file.layout()));
    }

    static String title(String sort) {
        return switch (sort) {
            case "text" -> say("Text");
            case "rect" -> say("Rectangle");
            case "ellipse" -> say("Ellipse");
            case "picture" -> say("Picture");
            case "unit" -> say("Unit symbol");
            default -> say("Unknown element");
        };
    }

    static String summary(LayoutFile.Item item) {
        String what =
                item.text(item.areaKey().equals("in") ? item.sort() : "art").replaceFirst("^art/", "");
        String when = Stream.of("when", "when-option")
                .map(item.keys()::get)
                .filter(Objects::nonNull)
                .map(tests -> FieldInput.words(tests, Map.of()))
                .collect(Collectors.joining(", "));
        return (item.sort().equals("text") ? "“" + what + "”" : (title(item.sort()) + " " + what).strip())
                + (when.isEmpty() ? "" : " · " + when);
    }

    private static Form whole(EditorSession session, Layout layout) {
        Form form = new Form(session, layout.id(), say("Layout"));
        FieldInput length = new FieldInput.Measure(true);
        Form.Writer writer = Form.at(layout.source());
        form.custom(
                "width",
                say("Width"),
                length,
                List.of(layout.width()),
                width -> writer.edit(
                        Form.change(say("Width")),
                        KeyChange.of("size", List.of(width == null ? layout.width() : width, layout.height()))));
        form.custom(
                "height",
                say("Height"),
                length,
                List.of(layout.height()),
                height -> writer.edit(
                        Form.change(say("Height")),
                        KeyChange.of("size", List.of(layout.width(), height == null ? layout.height() : height))));
        form.add(new Form.Note(say(
                "Click an element to change it. A roster, a deck, a row or a face chooses the layout that draws it.")));
        return form;
    }

    private Form element() {
        switch (item.sort()) {
            case "text" -> text();
            case "picture" -> {
                form.image("art", say("Image"), item.keys().containsKey("art") ? item.text("art") : null, writer());
                form.add(new Form.Note(say("Without an image of its own, it shows each piece's or card's.")));
            }
            case "unit" -> {
                word("unit", say("Arm"), new FieldInput.Pick(signs(Layout.Unit.ARMS)));
                word("echelon", say("Echelon"), FieldInput.Pick.orNone(signs(Layout.Unit.ECHELONS)));
                outline();
            }
            case "rect", "ellipse" -> outline();
            default -> {
                return form;
            }
        }
        area();
        new LayoutConditions(this).add();
        return form;
    }

    Form.Writer writer() {
        return (name, setting) -> file.set(name, item, setting);
    }

    /** The attributes of pieces and cards, each id once. */
    List<Attribute> attributes() {
        Set<String> seen = new HashSet<>();
        return Stream.of(Attribute.Subject.PIECES, Attribute.Subject.CARDS)
                .flatMap(subject -> session.module().attributes(subject).stream())
                .filter(attribute -> seen.add(attribute.id()))
                .toList();
    }

    private Stream<PickerOption> bound(Predicate<ValueType> fits) {
        return attributes().stream()
                .filter(attribute -> fits.test(attribute.type()))
                .map(attribute -> new PickerOption("{" + attribute.id() + "}", say("By {0}", Form.label(attribute))));
    }

    private List<PickerOption> signs(List<String> words) {
        return Stream.concat(
                        words.stream().map(word -> new PickerOption(word, say(ValueForm.label(word)))),
                        bound(type -> type instanceof ValueType.Choice || type instanceof ValueType.Text))
                .toList();
    }

    private void text() {
        String text = item.text("text");
        Function<@Nullable Object, Edit> write =
                value -> writer().edit(Form.change(say("Text")), KeyChange.of("text", Objects.toString(value, "")));
        form.custom(
                "text",
                say("Text"),
                text.contains("\n") ? new FieldInput.Prose() : new FieldInput.Line(),
                List.of(text),
                write);
        List<PickerOption> blanks =
                new ArrayList<>(List.of(new PickerOption("name", say("Name")), new PickerOption("id", say("Id"))));
        attributes().forEach(attribute -> blanks.add(new PickerOption(attribute.id(), Form.label(attribute))));
        form.add(Form.chooser(
                "show",
                say("Show"),
                blanks,
                id -> session.perform(
                        write.apply(text.matches("(\\{[^{}]*})?") ? "{" + id + "}" : text + " {" + id + "}"))));
        number("size", say("Size"), 12, true);
        form.fields(
                "bold",
                say("Bold"),
                new FieldInput.Flag(),
                List.of(item.text("bold").matches("(?i)true|yes|on")),
                false,
                writer());
        form.fields(
                "align",
                say("Align"),
                new FieldInput.Pick(List.of(
                        new PickerOption("left", say("Left")),
                        new PickerOption("center", say("Centre")),
                        new PickerOption("right", say("Right")))),
                List.of(item.text("align").isEmpty() ? "center" : item.text("align")),
                "center",
                writer());
        paint("fill", say("Letters"), say("Black"));
        form.add(new Form.Note(say("A text that is too long wraps, and shrinks until it fits.")));
    }

    private void outline() {
        paint("fill", say("Fill"), say("(none)"));
        paint("stroke", say("Lines"), item.sort().equals("unit") ? say("Black") : say("(none)"));
        number("stroke-width", say("Line width"), 1, false);
        if (item.sort().equals("rect")) {
            number("radius", say("Rounding"), 0, false);
        }
    }

    private void word(String key, String label, FieldInput input) {
        form.field(key, label, input, item.keys().containsKey(key) ? item.text(key) : null, writer());
    }

    private void number(String key, String label, double usual, boolean positive) {
        double value = item.keys().get(key) instanceof Number number ? number.doubleValue() : usual;
        form.fields(key, label, new FieldInput.Measure(positive), List.of(value), usual, writer());
    }

    private void paint(String key, String label, String unsaid) {
        String value = item.text(key).equals("none") ? "" : item.text(key);
        boolean colour = !value.matches("|owner|ink|\\{.*");
        List<PickerOption> paints = new ArrayList<>(List.of(
                new PickerOption("", unsaid),
                new PickerOption(colour ? value : PLAIN, say("A colour")),
                new PickerOption("owner", say("The owner's colour")),
                new PickerOption("ink", say("Black or white, to show"))));
        bound(type -> type instanceof ValueType.Colour
                        || (type instanceof ValueType.Choice choice && choice.list() != null))
                .forEach(paints::add);
        form.field(key, label, new FieldInput.Pick(paints), value.isEmpty() ? null : value, writer());
        if (colour) {
            form.custom(
                    key + "-color",
                    say("Colour"),
                    new FieldInput.Colour(),
                    List.of(value.startsWith("#") ? value : drawn(key).orElse(value)),
                    chosen -> writer().edit(Form.change(label), KeyChange.of(key, chosen)));
        }
    }

    /** The code of a colour that is written as a word. */
    private Optional<String> drawn(String key) {
        boolean fill = key.equals("fill");
        return file.element(item, file.items().size())
                .map(element -> element instanceof Layout.Figure it
                        ? (fill ? it.fill() : it.stroke())
                        : element instanceof Layout.Unit it
                                ? (fill ? it.fill() : it.stroke())
                                : element instanceof Layout.Text it ? it.fill() : null);
    }

    private void area() {
        form.add(new Form.Heading(say("Place")));
        Rectangle2D area = file.area(item);
        List<String> labels = List.of("X", "Y", say("Width"), say("Height"));
        double[] now = {area.getX(), area.getY(), area.getWidth(), area.getHeight()};
        IntStream.range(0, 4)
                .forEach(i -> form.custom(
                        List.of("x", "y", "width", "height").get(i),
                        labels.get(i),
                        new FieldInput.Measure(i > 1),
                        List.of(now[i]),
                        value -> {
                            double[] n = now.clone();
                            n[i] = value instanceof Double number ? number : n[i];
                            return file.place(item, new Rectangle2D.Double(n[0], n[1], n[2], n[3]));
                        }));
    }
}
