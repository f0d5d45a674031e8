package liege.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.engine.Action.Sort;
import liege.model.Accents;
import liege.rules.run.ValueCoding;
import liege.rules.type.ListedOption;
import liege.rules.type.Type;
import liege.rules.type.Verb;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/** Turns a seat's options into the actions that it sees, and the text of an action back into an option. */
final class ActionCodec {
    /** One of the seat's options, with the values for its open slots. */
    record Pick(int index, List<Object> supplied) {}

    private static final int LONGEST_TEXT = 1_000;
    private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}\\p{Cs}\\p{Z}]+");

    private final Moment moment;
    private final State state;
    private final int seat;
    private final ViewerNames names;
    private final Map<String, String> labels = new HashMap<>();

    ActionCodec(Moment moment, int seat, String language) {
        this.moment = moment;
        this.state = moment.state;
        this.seat = seat;
        this.names = moment.names(seat, language);
    }

    /** One for each option, in the order listed; the same action may be listed more than once. */
    Stream<Action> all() {
        return IntStream.range(0, state.count(seat))
                .mapToObj(index -> action(state.offer(seat, index), names.text(state.note(seat, index))));
    }

    private Action action(ListedOption offer, String note) {
        List<Action.Argument> arguments = new ArrayList<>();
        StringBuilder text = new StringBuilder(offer.verb().name());
        int listed = 0;
        for (Verb.Slot slot : offer.verb().slots()) {
            Type type = slot.type();
            Sort sort = sort(type);
            if (slot.open()) {
                String what = sort == Sort.PIECES
                        ? "pieces"
                        : type instanceof Type.Whole range && !range.equals(Type.INT)
                                ? range.min() + ".." + range.max()
                                : sort == Sort.NUMBER ? "number" : type.spelt();
                arguments.add(new Action.Argument(sort, "<" + what + ">", what, true));
            } else {
                int value = offer.values()[listed++];
                boolean card = sort == Sort.PIECE && state.catalog.isCard(state.stacks.get(value, PieceArrays.KIND));
                arguments.add(new Action.Argument(
                        card ? Sort.CARD : sort, names.id(type, value), names.name(type, value), false));
            }
            text.append(' ').append(arguments.get(arguments.size() - 1).id());
        }
        return new Action(
                text.toString(),
                offer.verb().name(),
                List.copyOf(arguments),
                offer.verb().convenience(),
                label(offer.verb()),
                note,
                ActionPreview.NONE);
    }

    String label(Verb verb) {
        return labels.computeIfAbsent(
                verb.name(), name -> names.tongue.translate(Words.sentence(name.replace('-', ' '))));
    }

    private static Sort sort(Type type) {
        return switch (type.spelt()) {
            case "space" -> Sort.SPACE;
            case "piece" -> Sort.PIECE;
            case "kind" -> Sort.KIND;
            case "int" -> Sort.NUMBER;
            case "point" -> Sort.POINT;
            case "text" -> Sort.TEXT;
            case "[piece]" -> Sort.PIECES;
            default -> Sort.WORD;
        };
    }

    /** One line, with single spaces and composed accents. Half a surrogate pair, which no record could hold, is a space. */
    static String tidy(String action) {
        return BLANKS.matcher(Accents.composed(action)).replaceAll(" ").strip();
    }

    /** Finds the first option that a tidy action fits, or says why there is none. */
    Pick find(String action) throws Refusal {
        List<String> words = List.of(action.split(" "));
        State trial = null;
        for (int index = 0; index < state.count(seat); index++) {
            ListedOption offer = state.offer(seat, index);
            List<Object> supplied = match(offer, words);
            if (supplied != null && !supplied.isEmpty() && trial == null) {
                trial = new State(state);
            }
            if (supplied != null && (trial == null || trial.permits(seat, index, supplied.toArray()))) {
                return new Pick(index, supplied);
            }
        }
        throw new Refusal(explain(action, words));
    }

    private @Nullable List<Object> match(ListedOption offer, List<String> words) {
        List<Verb.Slot> slots = offer.verb().slots();
        boolean endsInText = !slots.isEmpty() && slots.get(slots.size() - 1).type() == Type.Basic.TEXT;
        if (!offer.verb().name().equals(words.get(0))
                || (endsInText ? words.size() < slots.size() : words.size() != slots.size() + 1)) {
            return null;
        }
        List<Object> supplied = new ArrayList<>();
        int listed = 0;
        for (int i = 0; i < slots.size(); i++) {
            Type type = slots.get(i).type();
            String word =
                    type == Type.Basic.TEXT ? String.join(" ", words.subList(i + 1, words.size())) : words.get(i + 1);
            if (slots.get(i).open()) {
                Object value = read(word, type);
                if (value == null) {
                    return null;
                }
                supplied.add(value);
            } else if (!calls(word, type, offer.values()[listed++])) {
                return null;
            }
        }
        return supplied;
    }

    boolean calls(String word, Type type, int value) {
        if (state.fixed != null && type.equals(Type.PIECE) && PieceName.fits(word, value, state)) {
            return true;
        }
        return word.equals(names.id(type, value)) || (type.equals(Type.PIECE) && word.equals(names.handle(value)));
    }

    /** A value that the player supplies. Only pieces that it has a handle for can be named. */
    private @Nullable Object read(String word, Type type) {
        if (type.equals(Type.PIECE)) {
            return IntStream.range(0, state.stacks.count())
                    .filter(piece -> moment.memory(seat).handle(piece) != 0 && calls(word, type, piece))
                    .boxed()
                    .findFirst()
                    .orElse(null);
        } else if (type instanceof Type.ListOf) {
            String[] ids = word.split(",", state.stacks.count() + 1);
            int[] pieces = Stream.of(ids)
                    .map(id -> read(id, Type.PIECE))
                    .filter(Objects::nonNull)
                    .mapToInt(Integer.class::cast)
                    .distinct()
                    .toArray();
            return pieces.length == ids.length ? pieces : null;
        }
        Object written = type == Type.Basic.POINT ? List.of(word.split(",", 3)) : word;
        return word.length() > LONGEST_TEXT
                ? null
                : new ValueCoding(state.variant.vocabulary())
                        .hold(written, type)
                        .orElse(null);
    }

    private String explain(String action, List<String> words) {
        int[] reason = new State(state).explain(seat, verb -> {
            List<Object> values = match(new ListedOption(verb, new int[0]), words);
            return values == null ? null : values.toArray();
        });
        if (reason.length > 0) {
            return names.text(reason);
        }
        List<String> verbs = all().map(Action::verb).distinct().toList();
        String quoted = "\"" + (action.length() > 80 ? action.substring(0, 80) + "…" : action) + "\"";
        Matcher cited = Pattern.compile(" \\(§[^)]+\\)$").matcher(names.text(state.prompt(seat)));
        return all().filter(each -> each.verb().equals(words.get(0)))
                        .findFirst()
                        .map(each ->
                                names.tongue.say("{0} is not allowed now; one that is: \"{1}\"", quoted, each.text()))
                        .orElseGet(() -> names.tongue.say(
                                "{0} is not possible now; the choices are {1}", quoted, String.join(", ", verbs)))
                + (cited.find() ? cited.group() : "");
    }
}
