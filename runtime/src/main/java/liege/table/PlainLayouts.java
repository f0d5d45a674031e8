package liege.table;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Area;
import liege.model.Attribute;
import liege.model.Card;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.model.ValueType;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/** The layouts of whatever the module gave none, so that a prototype looks decent from its first minute. */
final class PlainLayouts {
    static final Area COUNTER = new Area(0, 0, 56, 56);
    static final Area CARD = new Area(0, 0, 120, 168);

    private static final String SHADE = "#00000070";
    private static final String SHINE = "#ffffff60";
    private static final String INK = "#22252a";
    private static final String PAPER = "#faf7ef";
    private static final String SLATE = "#3f4a5a";
    private static final int LONGEST_NAME = 22;

    private PlainLayouts() {}

    static Layout counter(Module module, Kind kind, Face face, Color owner, Translation words) {
        String ink = Colours.isDark(owner) ? PAPER : INK;
        List<Layout.Element> elements = new ArrayList<>();
        elements.add(panel(COUNTER, 8, "owner", SHADE));
        elements.add(panel(new Area(3, 3, 50, 50), 5.5, null, SHINE));
        String name = face.equals(kind.faces().get(0)) ? "{name}" : "{name} (" + face.id() + ")";
        List<Attribute> numbers = numbers(module.attributes(Attribute.Subject.PIECES), face, 3);
        String initials = initials(words.text(kind.name()));
        boolean wordy = words.text(kind.name()).length() > LONGEST_NAME;
        if (face.art() != null) {
            elements.add(new Layout.Picture(null, new Area(5, 5, 46, 46), false, 0, List.of()));
        } else if (!numbers.isEmpty()) {
            elements.add(text(wordy ? initials : name, new Area(5, 5, 46, 16), 10, true, ink));
            elements.addAll(row(numbers, new Area(5, 21, 46, 30), ink, words));
        } else if (wordy) {
            elements.add(text(initials, new Area(6, 8, 44, 40), 22, true, ink));
        } else {
            elements.add(text(initials, new Area(7, 8, 42, 25), 23, true, ink));
            elements.add(text(name, new Area(5, 34, 46, 17), 10, false, ink));
        }
        return layout(COUNTER, elements);
    }

    /** From the top: its name, its words, its picture, its text or else its event, and its numbers. */
    static Layout card(Module module, Kind kind, Face face, Translation words) {
        List<Attribute> declared = module.attributes(Attribute.Subject.CARDS);
        List<Attribute> numbers = numbers(declared, face, Integer.MAX_VALUE);
        List<Attribute> shown = numbers.subList(0, Math.min(4, numbers.size()));
        String tags = facts(
                declared.stream()
                        .filter(it -> !(it.type() instanceof ValueType.Text)
                                && (!(it.type() instanceof ValueType.Whole)
                                        || (numbers.contains(it) && !shown.contains(it)))),
                face,
                words,
                " · ");
        String prose = facts(declared.stream().filter(it -> it.type() instanceof ValueType.Text), face, words, "\n");
        if (prose.isEmpty()
                && kind instanceof Card card
                && !card.event().items().isEmpty()) {
            prose = "{event}";
        }
        List<Layout.Element> elements = new ArrayList<>();
        elements.add(panel(CARD, 9, PAPER, SHADE));
        elements.add(panel(new Area(6, 6, 108, 32), 5, SLATE, null));
        elements.add(text("{name}", new Area(10, 8, 100, 28), 14, true, PAPER));
        elements.add(text(tags, new Area(8, 40, 104, 16), 9, false, SLATE));
        double top = tags.isEmpty() ? 42 : 58;
        boolean bare = prose.isEmpty() && face.art() == null;
        double bottom = shown.isEmpty() ? 162 : 128;
        double split = face.art() == null ? top : prose.isEmpty() ? bottom : (top + bottom) / 2;
        if (face.art() != null) {
            elements.add(new Layout.Picture(null, new Area(8, top, 104, split - top), false, 0, List.of()));
        }
        if (bare && shown.isEmpty()) {
            elements.add(text(initials(words.text(kind.name())), new Area(8, top, 104, 158 - top), 44, true, SLATE));
        } else if (bare) {
            elements.addAll(row(shown, new Area(8, top / 2 + 44, 104, 68), SLATE, words));
        } else {
            elements.add(text(prose, new Area(10, split + 1, 100, Math.max(0, bottom - split - 3)), 12, false, INK));
            elements.add(panel(new Area(6, 130, 108, 32), 5, shown.isEmpty() ? null : "#e6e0d0", null));
            elements.addAll(row(shown, new Area(8, 131, 104, 30), INK, words));
        }
        return layout(CARD, elements);
    }

    /** The numbers worth showing. A zero that is only the default says that the attribute is not for this kind. */
    private static List<Attribute> numbers(List<Attribute> declared, Face face, int most) {
        return declared.stream()
                .filter(it -> face.attributes().get(it.id()) instanceof Integer number
                        && (number != 0 || !number.equals(it.fallback())))
                .limit(most)
                .toList();
    }

    /** Numbers side by side, each over its name. */
    private static List<Layout.Element> row(List<Attribute> numbers, Area area, String ink, Translation words) {
        List<Layout.Element> elements = new ArrayList<>();
        double width = area.width() / numbers.size();
        double high = area.height() * 0.72;
        for (int i = 0; i < numbers.size(); i++) {
            double x = area.x() + i * width;
            elements.add(text(
                    "{" + numbers.get(i).id() + "}",
                    new Area(x + 1, area.y(), width - 2, high),
                    Math.min(high, width * 0.95),
                    true,
                    ink));
            // A name that would shrink out of sight is cut to its first letters.
            String name = label(numbers.get(i), words);
            boolean cramped = name.length() > width / 2.8;
            String caption = cramped && name.codePointCount(0, name.length()) > 4
                    ? name.substring(0, name.offsetByCodePoints(0, 3)) + "."
                    : name;
            elements.add(text(
                    caption,
                    new Area(x + 0.5, area.y() + high, width - 1, area.height() - high),
                    Math.min(11, area.height() * 0.24),
                    false,
                    ink));
        }
        return elements;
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
                                ? new Layout.Figure(true, middle, 0, null, SHINE, 2, 0, List.of())
                                : text(
                                        title,
                                        new Area(2 * unit, unit, 10 * unit, inner.height()),
                                        16 * size.width() / CARD.width(),
                                        true,
                                        PAPER)));
    }

    private static String label(Attribute attribute, Translation words) {
        String name = words.text(attribute.name());
        return Words.sentence(
                name.equals(attribute.id()) ? name.replace('-', ' ').replace('_', ' ') : name);
    }

    private static String facts(Stream<Attribute> attributes, Face face, Translation words, String between) {
        return attributes
                .map(attribute -> fact(attribute, face.attributes().get(attribute.id()), words))
                .filter(fact -> !fact.isEmpty())
                .collect(Collectors.joining(between));
    }

    /** A text or a word speaks for itself, and a flag is its name. */
    private static String fact(Attribute attribute, @Nullable Object value, Translation words) {
        if (value == null
                || List.of(false, "", List.of()).contains(value)
                || attribute.type() instanceof ValueType.Colour) {
            return "";
        }
        String blank = "{" + attribute.id() + "}";
        boolean plain = attribute.type() instanceof ValueType.Text || attribute.type() instanceof ValueType.Choice;
        return value.equals(true) ? label(attribute, words) : plain ? blank : label(attribute, words) + " " + blank;
    }

    static String initials(String name) {
        return Stream.of(name.strip().split("[\\s-]+"))
                .filter(word -> !word.isEmpty())
                .limit(3)
                .map(word -> Character.toString(word.codePointAt(0)).toUpperCase(Locale.ROOT))
                .collect(Collectors.joining());
    }

    private static Layout.Element panel(Area area, double radius, @Nullable String fill, @Nullable String stroke) {
        return new Layout.Figure(false, area, radius, fill, stroke, 1, 0, List.of());
    }

    private static Layout.Element text(String text, Area area, double size, boolean bold, String fill) {
        return Layout.Text.plain(text, area, size, bold, fill);
    }

    private static Layout layout(Area size, List<Layout.Element> elements) {
        return Layout.of(size.width(), size.height(), elements);
    }
}
