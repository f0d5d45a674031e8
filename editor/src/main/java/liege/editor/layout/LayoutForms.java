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
import liege.editor.document.CompoundEdit;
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
                .orElseGet(() -> new WholeLayoutForm(session, file).form());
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
        String when = Stream.of("when", "when-option", "unless")
                .filter(item.keys()::containsKey)
                .map(section -> (section.equals("unless") ? "≠ " : "")
                        + FieldInput.words(item.keys().get(section), Map.of()))
                .collect(Collectors.joining(", "));
        return (item.sort().equals("text") ? "“" + what + "”" : (title(item.sort()) + " " + what).strip())
                + (when.isEmpty() ? "" : " · " + when);
    }

    private Form element() {
        switch (item.sort()) {
            case "text" -> text();
            case "picture" -> picture();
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

    private void picture() {
        List<PickerOption> images = new ArrayList<>(List.of(new PickerOption("", say("Each piece's or card's own"))));
        bound(type -> type instanceof ValueType.Choice || type instanceof ValueType.Text)
                .forEach(images::add);
        images.add(new PickerOption("{id}", say("By {0}", say("Id"))));
        images.addAll(PickerOption.images(session.document().draft().disk()));
        String art = item.text("art");
        if (images.stream().noneMatch(image -> image.id().equals(art))) {
            images.add(new PickerOption(art, art));
        }
        word("art", say("Image"), new FieldInput.Pick(images));
        flag("crop", say("Fill and crop"));
        form.add(
                new Form.Note(
                        say(
                                "By an attribute, a row whose cell says guard shows art/guard.png, or any other picture of that name.")));
        form.add(new Form.Button(
                "add-pictures", say("Add images…"), () -> LayoutAssets.PICTURES.bring(session, paths -> {})));
    }

    private void flag(String key, String label) {
        form.flag(key, label, item.text(key).matches("(?i)true|yes|on"), false, writer());
    }

    /** A choice of three, whose middle one is usual. */
    private void place(String key, String label, List<String> ids, String... names) {
        List<PickerOption> options = IntStream.range(0, 3)
                .mapToObj(i -> new PickerOption(ids.get(i), names[i]))
                .toList();
        form.fields(
                key,
                label,
                new FieldInput.Pick(options),
                List.of(item.text(key).isEmpty() ? ids.get(1) : item.text(key)),
                ids.get(1),
                writer());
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
        if (!session.module().decks().isEmpty()) {
            blanks.add(new PickerOption("event", say("The card's event, in words")));
        }
        form.add(Form.chooser(
                "show",
                say("Show"),
                blanks,
                id -> session.perform(
                        write.apply(text.matches("(\\{[^{}]*})?") ? "{" + id + "}" : text + " {" + id + "}"))));
        word("font", say("Font"), LayoutAssets.fonts(session, say("The layout's")));
        number("size", file.layout().metric() ? say("Size (pt)") : say("Size"), 12, true);
        flag("bold", say("Bold"));
        flag("italic", say("Italics"));
        place("align", say("Align"), List.of("left", "center", "right"), say("Left"), say("Centre"), say("Right"));
        place(
                "valign",
                say("Vertically"),
                List.of("top", "middle", "bottom"),
                say("Top"),
                say("Middle"),
                say("Bottom"));
        paint("fill", say("Letters"), say("Black"));
        paint("stroke", say("Outline"), say("(none)"));
        if (item.keys().containsKey("stroke")) {
            lineWidth();
        }
        flag("markup", say("Markup"));
        form.add(
                new Form.Note(
                        say(
                                "A long text wraps and shrinks to fit. With markup, it and the cells that it shows may hold **bold**, *italics* and icons.")));
        List<PickerOption> icons = LayoutAssets.icons(session);
        if (!icons.isEmpty()) {
            form.add(Form.chooser(
                    "icon",
                    say("Icon"),
                    icons,
                    icon -> session.perform(new CompoundEdit(
                            Form.change(say("Text")),
                            List.of(
                                    write.apply(text + " " + icon),
                                    writer().edit("", KeyChange.of("markup", true)))))));
        }
        form.add(new Form.Button(
                "add-icons", say("Add icons") + "…", () -> LayoutAssets.ICONS.bring(session, paths -> {})));
    }

    private void outline() {
        paint("fill", say("Fill"), say("(none)"));
        paint("stroke", say("Lines"), item.sort().equals("unit") ? say("Black") : say("(none)"));
        lineWidth();
        if (item.sort().equals("rect")) {
            number("radius", say("Rounding"), 0, false);
        }
    }

    private void lineWidth() {
        number("stroke-width", say("Line width"), LayoutFile.tidy(1 / file.unit()), false);
    }

    private void word(String key, String label, FieldInput input) {
        form.field(key, label, input, item.keys().containsKey(key) ? item.text(key) : null, writer());
    }

    private void number(String key, String label, double usual, boolean positive) {
        double value = item.number(key, usual);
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
                                : element instanceof Layout.Text it
                                        ? (fill ? it.fill() : it.style().stroke())
                                        : null);
    }

    private void area() {
        form.add(new Form.Heading(say("Place") + (file.layout().metric() ? " (mm)" : "")));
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
        form.custom(
                "rotate",
                say("Turned by (°)"),
                new FieldInput.Measure(false),
                List.of(item.number("rotate", 0)),
                degrees -> writer().edit(
                                Form.change(say("Turned by (°)")),
                                KeyChange.of("rotate", degrees instanceof Double number ? number % 360 : 0.0, 0.0)));
    }
}
