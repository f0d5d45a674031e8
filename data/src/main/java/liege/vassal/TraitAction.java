package liege.vassal;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one trait does when a key command reaches its piece.
 *
 * @param text its entry in the menu, or empty
 * @param step makes the step that does the same; absent for a trigger, and where there is none
 * @param chain the commands that a trigger sends
 * @param flaw what is lost, or empty
 */
record TraitAction(
        TraitUse use,
        String text,
        KeyCommand key,
        Sort sort,
        @Nullable Supplier<String> step,
        List<KeyCommand> chain,
        String flaw) {
    enum Sort {
        /** It becomes a step. */
        STEP,
        /** It sends other commands. */
        CHAIN,
        /** It is left out, and the rest of its command is still worth having. */
        ASIDE,
        /** It is left out, and a trigger that sends it would be wrong without it. */
        BAR
    }

    static Stream<TraitAction> step(TraitUse use, String text, Optional<KeyCommand> key, String step) {
        return step(use, text, key, () -> step, "");
    }

    static Stream<TraitAction> step(
            TraitUse use, String text, Optional<KeyCommand> key, Supplier<String> step, String flaw) {
        return key.stream().map(stroke -> new TraitAction(use, text, stroke, Sort.STEP, step, List.of(), flaw));
    }

    static Stream<TraitAction> lost(TraitUse use, String text, Optional<KeyCommand> key, Sort sort, String why) {
        return key.stream().map(stroke -> new TraitAction(use, text, stroke, sort, null, List.of(), why));
    }
}
