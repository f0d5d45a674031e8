package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import liege.rules.run.MachineOps;
import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/**
 * The builtins that describe the next option listed, and what they gather for one seat. They do nothing except on the
 * copy of the game on which that seat's options are listed for its view.
 *
 * <p>What follows the reading of a secret is left out. Up to that reading only known facts have steered the rules, so
 * the gap tells nothing either.
 */
final class PreviewBuiltins implements Onlooker {
    private static final int COST = 200;

    private final ViewerNames names;
    private final Map<Integer, List<ActionPreview.Remark>> remarks = new HashMap<>();
    private final Map<Integer, List<String>> routes = new HashMap<>();
    private final State truth;
    private boolean secret;

    PreviewBuiltins(State truth, ViewerNames names) {
        this.truth = truth;
        this.names = names;
    }

    ActionPreview of(int option) {
        return remarks.containsKey(option) || routes.containsKey(option)
                ? new ActionPreview(
                        List.copyOf(remarks.getOrDefault(option, List.of())), routes.getOrDefault(option, List.of()))
                : ActionPreview.NONE;
    }

    boolean hasReadASecret() {
        return secret;
    }

    /** Sight is judged as the game stands, since a move that is only tried shows nobody anything. */
    @Override
    public void peeked(int piece) {
        secret |= piece < truth.stacks.count() && !Sight.knows(truth, names.viewer, piece);
    }

    @Override
    public void lookedInto(int place, Extent extent) {
        secret |= Sight.hidesCount(truth, names.viewer, place);
    }

    @Override
    public void surveyed(int owner) {
        secret |= Sight.hidesSomeOf(truth, names.viewer, owner);
    }

    @Override
    public void peeked(Variable variable, int thing) {
        secret |= thing >= ViewBuilder.things(truth, variable) || !Sight.sees(truth, names.viewer, variable, thing);
    }

    @Builtin("previewing() -> bool")
    static boolean previewing(State state) {
        PreviewBuiltins previews = state.previews;
        if (previews != null) {
            previews.secret = false;
        }
        return previews != null;
    }

    private static @Nullable PreviewBuiltins gathering(int size, State state) {
        PreviewBuiltins previews = state.previews;
        if (previews == null) {
            return null;
        }
        state.spend(COST + 20 * size);
        return previews.secret ? null : previews;
    }

    private static void remark(int[] text, int[] parts, @Nullable Double chance, State state) {
        PreviewBuiltins previews = gathering(text.length + parts.length, state);
        if (previews != null) {
            previews.remarks
                    .computeIfAbsent(state.listed(), option -> new ArrayList<>())
                    .add(new ActionPreview.Remark(previews.names.text(text), previews.names.parts(parts), chance));
        }
    }

    @Builtin("preview(text)")
    static void preview(int[] text, State state) {
        remark(text, new int[0], null, state);
    }

    @Builtin("preview(text, [modifier])")
    static void previewParts(int[] text, int[] parts, State state) {
        remark(text, parts, null, state);
    }

    @Builtin("preview_chance(text, int, int)")
    static void previewChance(int[] text, int ways, int outOf, State state) {
        if (ways < 0 || ways > outOf || outOf == 0) {
            throw new RuleFault(say("{0} out of {1} is no chance", ways, outOf));
        }
        remark(text, new int[0], (double) ways / outOf, state);
    }

    @Builtin("preview_route([space])")
    static void previewSpaces(int[] places, State state) {
        PreviewBuiltins previews = gathering(places.length, state);
        if (previews != null) {
            previews.routes.put(
                    state.listed(),
                    IntStream.of(places)
                            .mapToObj(place -> previews.names.id(ModuleVocabulary.SPACE, MachineOps.some(place)))
                            .toList());
        }
    }

    @Builtin("preview_route([link])")
    static void previewLinks(int[] links, State state) {
        if (state.previews != null && links.length > 0) {
            int[] ends = state.catalog.board.ends;
            previewSpaces(
                    IntStream.concat(IntStream.of(MachineOps.some(links[0]) ^ 1), IntStream.of(links))
                            .map(link -> ends[MachineOps.some(link)])
                            .toArray(),
                    state);
        }
    }
}
