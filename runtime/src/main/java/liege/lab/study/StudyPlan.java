package liege.lab.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that fixes a series of games, given the module's files.
 *
 * @param module where the module is, as a command would name it
 * @param scenario null for the main one
 * @param settings packs' settings to change, by {@code PACK.SETTING}
 * @param bots one for each seat, or none for random ones
 */
public record StudyPlan(
        String module,
        @Nullable String scenario,
        Map<String, String> options,
        Map<String, String> settings,
        long seed,
        List<String> bots) {
    public StudyPlan {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        bots = List.copyOf(bots);
    }

    /** With more options and settings. A setting's name has a dot, and an option's has none. */
    public StudyPlan with(Map<String, String> changes) {
        Map<String, String> newOptions = new TreeMap<>(options);
        Map<String, String> newSettings = new TreeMap<>(settings);
        changes.forEach((key, value) -> (key.contains(".") ? newSettings : newOptions).put(key, value));
        return new StudyPlan(module, scenario, newOptions, newSettings, seed, bots);
    }

    public StudyPlan at(String otherModule) {
        return new StudyPlan(otherModule, scenario, options, settings, seed, bots);
    }

    /** The options and settings, as they would be typed. */
    public List<String> changes() {
        List<String> changes = new ArrayList<>();
        List.of(options, settings).forEach(map -> map.forEach((key, value) -> changes.add(key + "=" + value)));
        return changes;
    }

    /** The command that opens one of the games in the player. */
    public String replay(int game) {
        List<String> words = new ArrayList<>(List.of("liege", "replay", module, "--game", "" + game));
        if (scenario != null) {
            words.addAll(List.of("--scenario", scenario));
        }
        options.forEach((key, value) -> words.addAll(List.of("--option", key + "=" + value)));
        settings.forEach((key, value) -> words.addAll(List.of("--set", key + "=" + value)));
        if (seed != 0) {
            words.addAll(List.of("--seed", "" + seed));
        }
        if (bots.stream().anyMatch(bot -> !bot.equals("random"))) {
            words.addAll(List.of("--bots", String.join(",", bots)));
        }
        return words.stream().map(StudyPlan::quoted).collect(Collectors.joining(" "));
    }

    /** For a shell. Double quotes serve on Windows too, but do not stop a Unix shell from expanding things. */
    public static String quoted(String word) {
        if (word.matches("[\\p{L}\\p{N}_=,./:+-]+")) {
            return word;
        }
        return word.matches("[^\"$`!]*[^\"$`!\\\\]") ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}
