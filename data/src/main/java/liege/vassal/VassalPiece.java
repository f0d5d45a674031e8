package liege.vassal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A VASSAL piece with its prototypes written out: its properties, and what they and its layers come to. */
final class VassalPiece {
    private static final Pattern QUOTED = Pattern.compile("\\$([^$]{1,100})\\$");
    private static final Pattern TERM =
            Pattern.compile("\\G\\s*(?:\"([^\"\\\\]*)\"|(-?\\d{1,6})|([A-Za-z_]\\w*))\\s*(?:\\+|$)");
    private static final int DEEPEST = 4;
    private static final int LONGEST_TEXT = 2000;
    private static final int MOST_DIALS = 100;

    /** The outermost first. */
    final List<TraitUse> uses;

    final List<LayerTrait> layers;

    /** The innermost first. */
    final List<ChangingValue> dials = new ArrayList<>();

    /** Each property that never changes, and the trait that gives it. The outer trait wins. */
    final Map<String, Constant> constants = new LinkedHashMap<>();

    /** The expression of each calculated property. */
    final Map<String, String> formulas = new LinkedHashMap<>();

    private final Map<TraitUse, LayerTrait> byUse = new HashMap<>();

    record Constant(String value, TraitUse use) {}

    VassalPiece(List<TraitUse> uses) {
        this.uses = uses;
        layers = uses.stream()
                .filter(use -> use.is("emb2", "emb"))
                .map(use -> byUse.computeIfAbsent(use, LayerTrait::of))
                .toList();
        uses.stream().filter(use -> use.is("calcProp")).forEach(use -> formulas.putIfAbsent(use.text(1), use.text(2)));
        UniqueIds ids = new UniqueIds();
        for (int i = uses.size() - 1; i >= 0 && dials.size() < MOST_DIALS; i--) {
            TraitUse use = uses.get(i);
            if (use.is("PROP")) {
                ChangingValue.of(use, ids).map(dial -> dial.within(layers)).ifPresent(dials::add);
            } else if (use.is("emb2", "emb")) {
                layer(use).flatMap(layer -> ChangingValue.of(layer, ids)).ifPresent(dials::add);
            }
        }
        uses.forEach(use ->
                properties(use).forEach((name, value) -> constants.putIfAbsent(name, new Constant(value, use))));
    }

    /** The unchanging properties that one trait gives. */
    static Map<String, String> properties(TraitUse use) {
        Map<String, String> given = new LinkedHashMap<>();
        switch (use.id()) {
            case "mark" -> {
                List<String> names = EncodedList.array(use.type().replaceFirst("^mark;?", ""));
                EncodedList values = EncodedList.of(use.state(), ',');
                IntStream.range(0, names.size()).forEach(i -> given.put(names.get(i), values.text(i)));
            }
            case "propertysheet" -> {
                EncodedList names = EncodedList.of(use.text(1), '~');
                EncodedList values = EncodedList.of(use.state(), '~');
                IntStream.range(0, names.size())
                        .forEach(i -> given.put(
                                names.text(i).replaceFirst("^\\d", ""),
                                values.text(i).replace('|', ' ')));
            }
            case "locmsg" -> given.put(use.text(1), use.text(3));
            case "PROP" -> {
                if (ChangingValue.changes(use).isEmpty()) {
                    given.put(use.text(1), use.state());
                }
            }
            default -> {}
        }
        given.remove("");
        return given;
    }

    static boolean isLiteral(String text) {
        return !text.strip().startsWith("{") && !QUOTED.matcher(text).find();
    }

    Optional<TraitUse> first(String... ids) {
        return uses.stream().filter(use -> use.is(ids)).findFirst();
    }

    /** The innermost trait, which names the piece and gives its picture. */
    TraitUse basic() {
        return uses.get(uses.size() - 1);
    }

    String image() {
        return basic().is("piece") ? basic().text(3) : "";
    }

    String basicName() {
        return first("basicName").map(use -> use.text(1)).orElse(basic().is("piece") ? basic().text(4) : "");
    }

    /** The id of the slot that it came from, or empty. */
    String slot() {
        return basic().states().text(3);
    }

    Optional<LayerTrait> layer(TraitUse use) {
        return Optional.ofNullable(byUse.get(use));
    }

    Optional<ChangingValue> dial(TraitUse use) {
        return dials.stream().filter(dial -> dial.use().equals(use)).findFirst();
    }

    /** The piece as it starts. */
    Moment start() {
        return new Moment(this, null, 0, true);
    }

    /** The piece with one dial turned. */
    Moment at(ChangingValue dial, int position) {
        return new Moment(this, dial, position, true);
    }

    /** What holds throughout a game, in which no dial has a value. */
    Moment always() {
        return new Moment(this, null, 0, false);
    }

    /** The piece at one time. Only property names, texts and their joining with + are worked out; nothing is run. */
    record Moment(VassalPiece piece, @Nullable ChangingValue turned, int position, boolean withDials) {
        private int of(ChangingValue dial) {
            return turned != null && dial.id().equals(turned.id()) ? position : dial.start();
        }

        Optional<String> property(String name) {
            return property(name, 0);
        }

        private Optional<String> property(String name, int depth) {
            Constant constant = piece.constants.get(name);
            if (constant != null) {
                return Optional.of(constant.value());
            }
            if (name.equals("BasicName") || name.equals("PieceName") || name.equals("pieceName")) {
                return Optional.of(piece.basicName());
            }
            return piece.dials.stream()
                    .filter(dial -> withDials && dial.property().equals(name))
                    .findFirst()
                    .map(dial -> dial.value(of(dial)))
                    .or(() -> Optional.ofNullable(piece.formulas.get(name))
                            .filter(unused -> depth < DEEPEST)
                            .flatMap(formula -> text(formula, depth + 1)));
        }

        /** A text with its properties filled in, if they are all known. */
        Optional<String> text(String written) {
            return text(written, 0);
        }

        private Optional<String> text(String written, int depth) {
            String bare = written.strip();
            if (written.length() > LONGEST_TEXT) {
                return Optional.empty();
            }
            if (bare.startsWith("{") && bare.endsWith("}")) {
                return joined(bare.substring(1, bare.length() - 1), depth);
            }
            Matcher quoted = QUOTED.matcher(written);
            StringBuilder filled = new StringBuilder();
            while (quoted.find()) {
                Optional<String> value = property(quoted.group(1), DEEPEST);
                if (value.isEmpty() || filled.length() > LONGEST_TEXT) {
                    return Optional.empty();
                }
                quoted.appendReplacement(filled, Matcher.quoteReplacement(value.get()));
            }
            return Optional.of(quoted.appendTail(filled).toString());
        }

        private Optional<String> joined(String expression, int depth) {
            Matcher term = TERM.matcher(expression);
            List<String> values = new ArrayList<>();
            int end = 0;
            while (values.size() < 6 && term.find()) {
                Optional<String> value = term.group(3) != null
                        ? property(term.group(3), depth)
                        : Optional.of(term.group(term.group(1) != null ? 1 : 2));
                if (value.isEmpty()) {
                    return Optional.empty();
                }
                values.add(value.get());
                end = term.end();
            }
            boolean sum = values.size() > 1
                    && values.stream()
                            .limit(2)
                            .allMatch(value -> EncodedValues.whole(value).isPresent());
            return end == expression.length() && !sum ? Optional.of(String.join("", values)) : Optional.empty();
        }

        /** The value that a following layer goes by. No piece is ever drawn as VASSAL's mouse-over viewer would. */
        Optional<String> followed(LayerTrait layer) {
            return layer.follows().startsWith("{") || layer.follows().startsWith("$")
                    ? text(layer.follows())
                    : property(layer.follows());
        }

        /** The level that a layer shows, from 0; or -1 if it is off. */
        int level(LayerTrait layer) {
            int last = layer.images().size() - 1;
            if (layer.follows().isEmpty()) {
                return piece.dial(layer.use())
                        .map(dial -> of(dial) - (layer.always() ? 0 : 1))
                        .orElse(layer.level());
            }
            return followed(layer)
                    .flatMap(EncodedValues::whole)
                    .map(value -> Math.max(0, Math.min(last, value - layer.first())))
                    .orElse(0);
        }
    }
}
