package liege.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.Problem;
import liege.model.Source;
import liege.rules.run.RuleUsage;
import liege.rules.type.RuleFault;
import org.jspecify.annotations.Nullable;

/**
 * What the packs and the module's own rules say of a scenario's design, asked as the game opens.
 *
 * @param module with the scenario's changes
 * @param packs those in use, also those that others include
 * @param refereed whether rules run the game, with no free table beside them on which players do the rest
 * @param playable whether any seat is asked anything
 * @param onMap the ids of the kinds of piece that start on a map
 * @param expected the attributes that packs would expect the module to give, each with the kinds that would have it
 * @param faults of the module's own checks
 */
public record DesignSurvey(
        Module module,
        List<PackUse> packs,
        RuleUsage usage,
        boolean refereed,
        boolean playable,
        Set<String> onMap,
        List<Flaw> flaws,
        Map<String, Set<String>> expected,
        List<Problem> faults) {
    /**
     * @param wording the number of its text, which flaws of one sort share
     * @param kind the id of the piece or card that it is about, or empty
     * @param ofOwner whether it is about one seat's pieces of that kind
     * @param local whether it is a flaw even if other scenarios do not have it
     */
    public record Flaw(
            int wording,
            Source at,
            String kind,
            boolean ofOwner,
            boolean local,
            String message,
            List<Remedy> remedies) {}

    /** A repair as a pack asks for it. A setting's name is {@code pack.name}. */
    public record Remedy(Sort sort, String name, @Nullable Object value) {
        /** What a repair changes. */
        public enum Sort {
            VALUE,
            SETTING,
            PACK,
            ATTRIBUTE,
            PLACE
        }
    }

    /** What a module gives its rules: in rules files, settings, formulas and effects. */
    public interface Written {
        /** What a number is taken to be where a formula or a rule gives it. */
        int UNTOLD = 99;

        boolean names(String word);

        /** The greatest number that an effect of this name is given; 0 if there is none. */
        int mostGiven(String effect);
    }

    public static DesignSurvey of(Rules rules, String scenario, Written written) throws Refusal {
        // Rules compile one variant at a time, and have the main one ready.
        boolean main = rules.module().scenarios().get(0).id().equals(scenario);
        CompiledVariant variant = (main ? rules : rules.afresh()).variant(scenario, Map.of());
        State opening = variant.deal(Seed.of(0), false);
        try {
            opening.open();
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        }
        Module module = variant.catalog().module;
        List<PackUse> packs = Packs.withIncluded(module, Packs::source);
        RuleUsage usage = variant.program().usage();
        boolean refereed = variant.program().hasGame() && (opening.felt == null || !opening.felt.open);
        List<Flaw> flaws = new ArrayList<>();
        Map<String, Set<String>> expected = new HashMap<>();
        List<Problem> faults = new ArrayList<>();
        for (RuleUsage.DesignEntry check : refereed ? usage.designChecks() : List.<RuleUsage.DesignEntry>of()) {
            State copy = new State(opening);
            copy.finish(0, new int[0]);
            copy.design = new DesignBuiltins(copy, check, packs, written, flaws, expected);
            try {
                copy.call(check.entry());
            } catch (RuleFault fault) {
                // A pack may ask a formula about what play never would, such as the terrain of a piece off the map.
                if (!check.shared()) {
                    faults.add(Problem.warning(
                            fault.problem().source(), fault.problem().message()));
                }
            }
        }
        Set<String> onMap = IntStream.range(0, opening.stacks.count())
                .filter(piece -> opening.stacks.place(piece) < opening.catalog.spaces.size())
                .mapToObj(piece -> opening.catalog
                        .kinds
                        .get(opening.stacks.get(piece, PieceArrays.KIND))
                        .id())
                .collect(Collectors.toSet());
        return new DesignSurvey(module, packs, usage, refereed, opening.running(), onMap, flaws, expected, faults);
    }
}
