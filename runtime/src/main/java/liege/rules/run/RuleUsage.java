package liege.rules.run;

import java.util.List;
import java.util.Set;
import liege.model.Source;

/**
 * What compiled rules can read and do in play, as far as can be told without playing.
 *
 * @param attributes those that they read, as {@code piece.move_cost}
 * @param changed the names of the variables that they assign
 * @param steady the settings, as {@code pack.name}, whose values depend on nothing that changes in play but a piece's face
 * @param idle where the module fills a hook that nothing calls
 * @param fights whether anything counts a fight
 * @param designChecks the entries that check the design, one for each filling of that hook, with the file that each is in
 */
public record RuleUsage(
        Set<String> attributes,
        Set<String> changed,
        Set<String> steady,
        List<Source> idle,
        boolean fights,
        List<DesignEntry> designChecks) {
    /** @param pack empty for the module's own rules */
    public record DesignEntry(String entry, String pack, boolean shared, Source at) {}
}
