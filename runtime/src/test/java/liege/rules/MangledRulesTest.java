package liege.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.model.Problem;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Whatever a slip does to a rules file, the result is problems or a game, and never a crash. */
class MangledRulesTest {
    private static final String RULES = """
            LINES = [["a1", "b1"], ["a2", "b2"]]
            var seat.bid: 0..5 seen by owner
            var piece.trail: [space]
            hook cost(piece: piece) -> int
            on cost(piece):
                return piece.power if piece.arm == "horse" else 1
            def ask(seat, most):
                choose seat "Bid up to {most}":
                    for n in range(most + 1):
                        option bid(n):
                            return n
                    convenience fidget:
                        seat.bid = roll(5)
            def offer(seat):
                for piece in pieces(seat):
                    near = [s for s in piece.space.neighbors if s.empty]
                    for target in near:
                        option go(piece, target):
                            piece.trail.append(target)
                            move(piece, near[ask(seat, len(near) - 1)])
                option name(words: text) if len(words) > 2:
                    log words to seat
            def game():
                together for seat in seats:
                    seat.bid = ask(seat, 3)
                best = None
                total = 0
                while total < 30:
                    for seat in seats:
                        choose seat "Move":
                            offer(seat)
                            option stop:
                                break
                            explain go(piece: piece, target: space):
                                refuse "Not {target}"
                            otherwise:
                                continue
                        best = pieces(seat)[-1]
                        total += public(cost(best)) + ask(next(seat), 2)
                    if any(all(not s.empty for s in line) for line in LINES) and best:
                        win(best.owner, "a line")
                tie("time")
            """;

    private static final List<String> TOKENS = Pattern.compile("\"[^\"]*\"|\\w+|\\s+|.")
            .matcher(RULES)
            .results()
            .map(match -> match.group())
            .toList();

    @Test
    void theUnmangledRulesPlay() throws Refusal {
        assertThat(Games.load(RULES).problems()).isEmpty();
        assertThat(Games.wander(Games.start(RULES), 2_000, new Random(1)).result())
                .isNotNull();
    }

    @Property(
            tries = 300,
            seed = "1",
            shrinking = net.jqwik.api.ShrinkingMode.OFF,
            edgeCases = net.jqwik.api.EdgeCasesMode.NONE)
    void aSlipGivesProblemsOrAGame(@ForAll long seed) {
        Random random = new Random(seed);
        Loaded loaded = Games.load(mangled(random));
        assertThat(loaded.rules().isPresent() || loaded.problems().stream().anyMatch(Problem::isError))
                .isTrue();
        try {
            if (loaded.rules().isPresent()) {
                Game game = loaded.rules().get().start(null, Map.of(), Seed.of(seed));
                for (int made = 0;
                        made < 20
                                && game.result() == null
                                && !game.choices(game.toAct().get(0)).isEmpty();
                        made++) {
                    String seat = game.toAct().get(0);
                    List<String> actions = Games.actions(game, seat);
                    game.apply(seat, actions.get(random.nextInt(actions.size())));
                }
            }
        } catch (Refusal refusal) {
            assertThat(refusal.reason()).isNotBlank();
        }
    }

    private static String mangled(Random random) {
        if (random.nextInt(3) == 0) {
            List<String> lines = new ArrayList<>(RULES.lines().toList());
            int at = random.nextInt(lines.size());
            lines.add(
                    at,
                    lines.get(at).replaceAll("\\S.*", "")
                            + lines.get(random.nextInt(lines.size())).strip().replaceAll(":$", ": pass"));
            return String.join("\n", lines);
        }
        List<String> tokens = new ArrayList<>(TOKENS);
        List<Integer> words = IntStream.range(0, tokens.size())
                .filter(at -> !TOKENS.get(at).isBlank())
                .boxed()
                .toList();
        int at = words.get(random.nextInt(words.size()));
        List<String> alike = Stream.concat(TOKENS.stream(), Stream.of("None", "[]", "True", "[None]"))
                .filter(token -> random.nextInt(8) == 0
                        || token.matches("[\\w\"].*|\\[.+") == TOKENS.get(at).matches("[\\w\"].*"))
                .toList();
        tokens.set(at, alike.get(random.nextInt(alike.size())));
        return String.join("", tokens);
    }
}
