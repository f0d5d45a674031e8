package liege.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.model.RulesFile;
import liege.model.Source;
import liege.rules.run.SuspendedFiber;
import liege.rules.run.ValueCoding;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * Where the rules wait for one seat. It shows every secret, so it is for a designer's test game.
 *
 * @param calls the line that asks, then the calls that led to it
 */
public record WaitingRules(String seat, List<Call> calls) {
    private static final Pattern POINT = Pattern.compile("([^(]*)\\(.*?\\): .*? at (.*):(\\d+):(\\d+)");

    /** A function that waits, with the locals that it still needs. */
    public record Call(String function, Source at, Map<String, String> locals) {}

    public static List<WaitingRules> in(Game game) {
        State state = game.now().state;
        ValueCoding values = new ValueCoding(state.variant.vocabulary());
        ViewerNames names = game.now().names(Sight.SPECTATOR, "");
        ValueCoding.Naming naming = new ValueCoding.Naming() {
            @Override
            public @Nullable Object unnamed(Type.Id type, int number) {
                return type.equals(Type.PIECE)
                        ? state.catalog
                                .kinds
                                .get(state.stacks.get(number, PieceArrays.KIND))
                                .id()
                        : names.unnamed(type, number);
            }

            @Override
            public String text(int[] text) {
                return names.text(text);
            }
        };
        List<WaitingRules> waiting = new ArrayList<>();
        for (SuspendedFiber line :
                SuspendedFiber.of(state, (held, type) -> Objects.toString(values.plain(held, type, naming), "None"))) {
            if (line.seat() >= 0 && game.result() == null) {
                List<Call> calls = new ArrayList<>();
                line.frames().forEach(frame -> call(frame).ifPresent(call -> calls.add(0, call)));
                waiting.add(new WaitingRules(state.catalog.seats.get(line.seat()), calls));
            }
        }
        return waiting;
    }

    /** The text of a rules file or a shared pack, as the game was started with it. */
    public static Optional<String> source(Game game, String file) {
        return game.module().rules().stream()
                .filter(each -> each.path().equals(file))
                .map(RulesFile::text)
                .findFirst()
                .or(() ->
                        Optional.ofNullable(game.rules().packSources().get(file.replaceAll("^packs/|\\.rules$", ""))));
    }

    private static Optional<Call> call(SuspendedFiber.Frame frame) {
        Matcher point = POINT.matcher(frame.point());
        if (!point.matches()) {
            return Optional.empty();
        }
        Map<String, String> locals = new TreeMap<>();
        frame.locals().forEach((name, value) -> {
            // The compiler's own temporaries have names that rules could not write.
            if (name.matches("[\\p{L}\\p{N}_]+( at .*)?")) {
                locals.put(name.replaceFirst(" at .*", ""), value.toString());
            }
        });
        Source at = new Source(point.group(2), Integer.parseInt(point.group(3)), Integer.parseInt(point.group(4)));
        return Optional.of(new Call(point.group(1), at, locals));
    }
}
