package liege.table;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Area;
import liege.model.Attribute;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.model.Source;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** The layouts of whatever the module gave none, so that a prototype looks decent from its first minute. */
final class PlainLayouts {
    static final Area COUNTER = new Area(0, 0, 56, 56);
    static final Area CARD = new Area(0, 0, 120, 168);

    private static final String SHADE = "#00000070";
    private static final String SHINE = "#ffffff60";
    private static final String INK = "#22252a";
    private static final String PAPER = "#faf7ef";
    private static final int LONGEST_NAME = 22;

    private PlainLayouts() {}

    static Layout counter(Kind kind, Face face, Color owner, Translation words) {
        String ink = Colours.isDark(owner) ? PAPER : INK;
        List<Layout.Element> elements = new ArrayList<>();
        elements.add(panel(COUNTER, 8, "owner", SHADE));
        elements.add(panel(new Area(3, 3, 50, 50), 5.5, null, SHINE));

        String name = face.equals(kind.faces().get(0)) ? "{name}" : "{name} (" + face.id() + ")";
        if (face.art() != null) {
            elements.add(new Layout.Picture(null, new Area(5, 5, 46, 46), List.of()));
        } else if (words.text(kind.name()).length() > LONGEST_NAME) {
            elements.add(text(initials(words.text(kind.name())), new Area(6, 8, 44, 40), 22, true, ink));
        } else {
            elements.add(text(emblem(words.text(kind.name()), face), new Area(7, 8, 42, 25), 23, true, ink));
            elements.add(text(name, new Area(5, 34, 46, 17), 10, false, ink));
        }
        return layout(COUNTER, elements);
    }

    static Layout card(Module module, Kind kind, Face face, Translation words) {
        List<Layout.Element> elements = new ArrayList<>();
        elements.add(panel(CARD, 9, PAPER, SHADE));
        elements.add(panel(new Area(6, 6, 108, 36), 5, "#3f4a5a", null));
        elements.add(text("{name}", new Area(10, 8, 100, 32), 15, true, PAPER));
        String facts = module.attributes(Attribute.Subject.CARDS).stream()
                .map(attribute -> fact(attribute, face.attributes().get(attribute.id()), words))
                .filter(fact -> !fact.isEmpty())
                .collect(Collectors.joining("\n"));
        double top = facts.isEmpty() ? 160 : face.art() == null && facts.length() > 60 ? 48 : 112;
        Area middle = new Area(8, 46, 104, top - 48);
        elements.add(
                face.art() == null
                        ? text(emblem(words.text(kind.name()), face), middle, 44, true, "#3f4a5a")
                        : new Layout.Picture(null, middle, List.of()));
        elements.add(text(facts, new Area(10, top, 100, 160 - top), 14, false, INK));
        return layout(CARD, elements);
    }

    static Layout back(String title, Area size) {
        double unit = Math.min(size.width(), size.height()) / 14;
        Area inner = new Area(unit, unit, size.width() - 2 * unit, size.height() - 2 * unit);
        Area middle = new Area(size.width() / 2 - 2 * unit, size.height() / 2 - 2 * unit, 4 * unit, 4 * unit);
        return layout(
                size,
                List.of(
                        panel(size, 8, "owner", SHADE),
                        panel(inner, 5, "#00000028", SHINE),
                        title.isEmpty()
                                ? new Layout.Figure(true, middle, 0, null, SHINE, 2, List.of())
                                : text(title, new Area(2 * unit, unit, 10 * unit, inner.height()), 16, true, PAPER)));
    }

    /** What is written large: the first few numbers, as on a wargame's counter, or else the initials. */
    private static String emblem(String name, Face face) {
        String numbers = face.attributes().values().stream()
                .filter(Integer.class::isInstance)
                .limit(3)
                .map(String::valueOf)
                .collect(Collectors.joining("-"));
        return numbers.isEmpty() ? initials(name) : numbers;
    }

    private static String fact(Attribute attribute, @Nullable Object value, Translation words) {
        if (value == null || value.equals(false) || value.equals("") || value.equals(List.of())) {
            return "";
        }
        String blank = "{" + attribute.id() + "}";
        if (attribute.type() instanceof ValueType.Colour) {
            return "";
        }
        String name = words.text(attribute.name());
        return value.equals(true) ? name : attribute.type() instanceof ValueType.Text ? blank : name + ": " + blank;
    }

    static String initials(String name) {
        return Stream.of(name.strip().split("[\\s-]+"))
                .filter(word -> !word.isEmpty())
                .limit(3)
                .map(word -> Character.toString(word.codePointAt(0)).toUpperCase(Locale.ROOT))
                .collect(Collectors.joining());
    }

    private static Layout.Element panel(Area area, double radius, @Nullable String fill, @Nullable String stroke) {
        return new Layout.Figure(false, area, radius, fill, stroke, 1, List.of());
    }

    private static Layout.Element text(String text, Area area, double size, boolean bold, String fill) {
        return new Layout.Text(text, area, size, bold, Layout.Align.CENTER, fill, List.of());
    }

    private static Layout layout(Area size, List<Layout.Element> elements) {
        return new Layout("", size.width(), size.height(), elements, Source.of(""));
    }
}
