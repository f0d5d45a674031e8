package liege.rules.type;

import java.util.List;
import liege.model.PackUse;
import liege.model.RulesFile;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one pack, with the module's settings for it; or, without a use, the module's own rules.
 *
 * @param shipped whether it is a shared pack as this Liege has it, and not as a save holds it
 */
public record Script(@Nullable PackUse use, List<RulesFile> files, boolean shared, boolean shipped) {
    public Script(@Nullable PackUse use, List<RulesFile> files, boolean shared) {
        this(use, files, shared, false);
    }
}
