package liege.rules.check;

import java.util.List;
import java.util.function.Predicate;

/** Tells the choices that a seat may be passed over for, where being asked shows that it has an option. */
public final class ChoiceStakes {
    private ChoiceStakes() {}

    /** Whether the choice can be without options, and the game then goes on. */
    public static boolean mayBeSkipped(Step.Choose choose) {
        return !always(choose.otherwise(), step -> step instanceof Step.Stop)
                && !always(
                        choose.listing(),
                        step -> step instanceof Step.Option option
                                && !option.verb().convenience());
    }

    private static boolean always(List<Step> steps, Predicate<Step> wanted) {
        return steps.stream()
                .anyMatch(step -> wanted.test(step) || (step instanceof Step.If branch && always(branch, wanted)));
    }

    private static boolean always(Step.If branch, Predicate<Step> wanted) {
        if (Coverage.fixed(branch.test()) instanceof Integer test) {
            return always(test != 0 ? branch.yes() : branch.no(), wanted);
        }
        return always(branch.yes(), wanted) && (Code.isOp("watched", branch.test()) || always(branch.no(), wanted));
    }
}
