package liege.table;

import static liege.text.ProblemWords.say;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Attribute;
import liege.model.Card;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.model.Seat;
import liege.model.Term;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** Draws a layout, filled in from one face of a kind. A back has neither. */
record LayoutPainter(
        Module module,
        Supplier<EventSentences> sentences,
        Art art,
        Map<String, Object> options,
        Translation words,
        Color owner,
        @Nullable Kind kind,
        @Nullable Face face) {

    /** Five points on a poker card, as a share of its width. */
    private static final double LEAST_ON_CARD = 5 / 180.0;

    /** Three points, in map units at the usual scale of printing. */
    private static final double LEAST_ON_COUNTER = 4;

    private record Patch(java.awt.Shape outline, Color colour) {}

    void paint(Graphics2D surface, Layout layout) {
        List<Patch> beneath = new ArrayList<>();
        for (Layout.Element element : layout.elements()) {
            if (!element.when().stream().allMatch(this::holds)) {
                continue;
            }
            Rectangle2D area = Surfaces.rectangle(element.area());
            Graphics2D g = element.rotation() == 0 ? surface : (Graphics2D) surface.create();
            g.transform(turn(element));
            if (element instanceof Layout.Figure figure) {
                figure(g, figure, beneath);
            } else if (element instanceof Layout.Text text) {
                String stroke = text.style().stroke();
                g.setColor(paint(text.fill(), area, beneath));
                new LayoutText(text, art)
                        .paint(g, box(text, layout), stroke == null ? null : paint(stroke, area, beneath));
            } else if (element instanceof Layout.Unit unit) {
                unit(g, unit, beneath);
            } else if (element instanceof Layout.Picture picture) {
                path(picture).ifPresent(path -> picture(g, picture, path, layout));
            }
            if (element.rotation() != 0) {
                g.dispose();
            }
        }
    }

    private static AffineTransform turn(Layout.Element element) {
        Rectangle2D area = Surfaces.rectangle(element.area());
        return AffineTransform.getRotateInstance(
                Math.toRadians(element.rotation()), area.getCenterX(), area.getCenterY());
    }

    private Optional<String> path(Layout.Picture picture) {
        if (!picture.varies()) {
            return Optional.ofNullable(picture.art() != null ? picture.art() : face == null ? null : face.art());
        }
        return kind == null || face == null
                ? Optional.empty()
                : picture.named(kind, face)
                        .map(name -> art.index().picture(name).orElse(name));
    }

    private void picture(Graphics2D g, Layout.Picture picture, String path, Layout layout) {
        Rectangle2D area = Surfaces.rectangle(picture.area());
        if (art.isMissing(path) && isAllThereIs(picture, layout)) {
            standIn(g, area);
            PrintSurface.of(g).ifPresent(press -> art.problem(path).ifPresent(why -> press.cannotShow(path, why)));
        } else if (picture.crop()) {
            art.cover(g, path, area);
        } else {
            art.fit(g, path, area);
        }
    }

    private TextBox box(Layout.Text text, Layout layout) {
        return new TextBox(
                filled(text.text(), layout),
                Surfaces.rectangle(text.area()),
                text.size(),
                new LayoutText(text, art)::styled,
                language());
    }

    private String language() {
        return words.language().isEmpty()
                ? module.languages().stream().findFirst().orElse("")
                : words.language();
    }

    List<TextBox> boxes(Layout layout) {
        return layout.elements().stream()
                .filter(element -> element instanceof Layout.Text
                        && element.when().stream().allMatch(this::holds))
                .map(text -> box((Layout.Text) text, layout))
                .toList();
    }

    /** Why some of its text will be hard to read. */
    List<String> textFlaws(Layout layout) {
        double least =
                kind instanceof Card ? Math.min(layout.width(), layout.height()) * LEAST_ON_CARD : LEAST_ON_COUNTER;
        List<TextBox> boxes = boxes(layout);
        List<String> flaws = new ArrayList<>();
        if (boxes.stream().anyMatch(box -> box.isUnreadable(least))) {
            flaws.add(say("the text shrinks until it is too small to read; shorten it, or give it more room"));
        }
        if (!LineBreaks.isFromRight(language()) && boxes.stream().anyMatch(box -> isMostlyFromRight(box.text()))) {
            flaws.add(say(
                    "right-to-left text is set from the left, as the language is \"{0}\"; name its own under \"languages\" in module.yaml",
                    language()));
        }
        return flaws;
    }

    private static boolean isMostlyFromRight(String text) {
        long fromLeft = LineBreaks.lettersFromLeft(text);
        return fromLeft > 0 && LineBreaks.lettersFromRight(text) > 2 * fromLeft;
    }

    /** Whether nothing but this picture, the largest, would tell which piece it is. */
    private static boolean isAllThereIs(Layout.Picture picture, Layout layout) {
        double size = picture.area().width() * picture.area().height();
        return layout.elements().stream()
                .noneMatch(other ->
                        (other instanceof Layout.Text text && text.text().contains("{name}"))
                                || (other instanceof Layout.Picture
                                        && other.area().width() * other.area().height() > size));
    }

    private void standIn(Graphics2D g, Rectangle2D area) {
        double side = Math.min(area.getWidth(), area.getHeight());
        g.setColor(kind == null ? owner : Colours.mix(Colours.PAPER, owner, 0.2));
        g.fill(area);
        g.setColor(Colours.INK);
        g.setStroke(Surfaces.dashes(side / 50));
        g.draw(Surfaces.grown(area, -side / 40));
        if (kind != null && face != null) {
            String name = words.text(kind.name()) + (face.equals(kind.faces().get(0)) ? "" : " (" + face.id() + ")");
            TextPainter.fitted(g, name, Surfaces.grown(area, -side / 12), side / 4, true, Layout.Align.CENTER);
        }
    }

    private void unit(Graphics2D g, Layout.Unit unit, List<Patch> beneath) {
        Rectangle2D area = Surfaces.rectangle(unit.area());
        UnitSymbol symbol = new UnitSymbol(area, !unit.echelon().isEmpty(), unit.strokeWidth());
        g.setColor(paint(unit.stroke(), area, beneath));
        symbol.echelon(g, word(unit.echelon()));
        if (unit.fill() != null) {
            g.setColor(paint(unit.fill(), area, beneath));
            g.fill(symbol.frame());
            beneath.add(new Patch(symbol.frame(), g.getColor()));
        }
        g.setColor(paint(unit.stroke(), area, beneath));
        symbol.arm(g, word(unit.arm()));
    }

    /** A word as written, or the id that an attribute holds. */
    private String word(String written) {
        Matcher blank = Layout.BLANK.matcher(written);
        return blank.matches() ? Objects.toString(value(blank.group(2)), "") : written;
    }

    private void figure(Graphics2D g, Layout.Figure figure, List<Patch> beneath) {
        Rectangle2D area = Surfaces.rectangle(figure.area());
        java.awt.Shape outline = figure.ellipse()
                ? new Ellipse2D.Double(area.getX(), area.getY(), area.getWidth(), area.getHeight())
                : Surfaces.rounded(area, figure.radius());
        if (figure.fill() != null) {
            g.setColor(paint(figure.fill(), area, beneath));
            g.fill(outline);
            beneath.add(new Patch(turn(figure).createTransformedShape(outline), g.getColor()));
        }
        if (figure.stroke() != null && figure.strokeWidth() > 0) {
            g.setColor(paint(figure.stroke(), area, beneath));
            g.setStroke(Surfaces.line(figure.strokeWidth()));
            g.draw(outline);
        }
    }

    /** Ink is chosen against the colour that the figures so far have left in the middle of the area. */
    private Color paint(String paint, Rectangle2D area, List<Patch> beneath) {
        if (!paint.equals("ink")) {
            return paint(paint);
        }
        Color ground = Color.WHITE;
        for (Patch patch : beneath) {
            if (patch.outline().contains(area.getCenterX(), area.getCenterY())) {
                ground = Colours.mix(ground, patch.colour(), patch.colour().getAlpha() / 255.0);
            }
        }
        return Colours.inkOn(ground);
    }

    boolean holds(Layout.Condition condition) {
        Object value = condition.option() ? options.get(condition.id()) : value(condition.id());
        boolean has = value instanceof List<?> items && !items.isEmpty()
                ? items.stream().map(String::valueOf).anyMatch(condition.value()::equals)
                : (value instanceof List ? "" : Objects.toString(value, "")).equals(condition.value());
        return has != condition.negated();
    }

    private Color paint(String paint) {
        if (paint.equals("owner")) {
            return owner;
        }
        Matcher blank = Layout.BLANK.matcher(paint);
        if (!blank.matches()) {
            return Colours.parse(paint);
        }
        Object value = value(blank.group(2));
        if (value == null) {
            return new Color(0, true);
        }
        return term(blank.group(2), value)
                .map(Term::color)
                .or(() -> module.seats().stream()
                        .filter(seat -> seat.id().equals(value))
                        .findFirst()
                        .map(Seat::color))
                .map(Colours::parse)
                .orElseGet(() -> Colours.parse(value.toString()));
    }

    String filled(String text, Layout layout) {
        return Layout.BLANK.matcher(words.text(text)).replaceAll(blank -> {
            String attribute = blank.group(2);
            Object value = value(attribute);
            if (value == null && attribute.equals("event") && kind instanceof Card card) {
                return Matcher.quoteReplacement(
                        sentences.get().with(layout.sentences()).of(card.event()));
            }
            return Matcher.quoteReplacement(
                    blank.group(1) != null && value instanceof List<?> items
                            ? counted(attribute, items)
                            : shown(attribute, value));
        });
    }

    /** The blank before a number does not break, so that the number stays on its word's line. */
    private String counted(String attribute, List<?> items) {
        return items.stream()
                .distinct()
                .map(item -> shown(attribute, item) + "\u00a0" + Collections.frequency(items, item))
                .collect(Collectors.joining(", "));
    }

    private String shown(String attribute, @Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(item -> shown(attribute, item)).collect(Collectors.joining(", "));
        }
        return value == null
                ? ""
                : words.text(term(attribute, value).map(Term::name).orElse(value.toString()));
    }

    private @Nullable Object value(String name) {
        return kind == null || face == null ? null : Layout.fact(name, kind, face);
    }

    /** The word of a named list that an attribute's value is, if it is one. */
    private Optional<Term> term(String attribute, Object value) {
        return module.attributes(kind instanceof Card ? Attribute.Subject.CARDS : Attribute.Subject.PIECES).stream()
                .filter(declared -> declared.id().equals(attribute))
                .map(declared -> declared.type() instanceof ValueType.ListOf list ? list.item() : declared.type())
                .flatMap(type -> type instanceof ValueType.Choice choice && choice.list() != null
                        ? module.lists().getOrDefault(choice.list(), List.of()).stream()
                        : Stream.empty())
                .filter(term -> term.id().equals(value))
                .findFirst();
    }
}
