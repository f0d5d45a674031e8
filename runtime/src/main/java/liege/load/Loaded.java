package liege.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.model.Module;
import liege.model.Problem;
import liege.rules.RulesCompiler;
import liege.yaml.ModuleFiles;

/**
 * A module with all its problems, in the order of their files and lines.
 *
 * @param module as much of it as could be read
 * @param rules absent if an error stops any game from being tried
 */
public record Loaded(Module module, ModuleFiles files, List<Problem> problems, Optional<Rules> rules) {
    /** Loads a module folder, an add-on folder or a packed module. */
    public static Loaded from(Path module) throws IOException {
        return from(ModuleFiles.open(module));
    }

    public static Loaded from(ModuleFiles files) {
        return from(files, Map.of());
    }

    static Loaded from(ModuleFiles files, Map<String, String> packs) {
        Reading reading = ModuleReader.read(files);
        List<Problem> problems = new ArrayList<>(reading.problems());
        Optional<Rules> rules = Optional.empty();
        if (reading.idsKnown()) {
            rules = Rules.compile(reading.module(), files, packs, problems);
        } else {
            reading.module().rules().forEach(file -> RulesCompiler.checkSyntax(file, problems));
        }
        rules.ifPresent(ready -> ready.keepArtIn(UserFolders.usual().art()));
        rules.ifPresent(ready -> tryOpening(ready, problems));
        return new Loaded(
                reading.module(),
                files,
                problems.stream()
                        .distinct()
                        .sorted(Comparator.comparing(Problem::source))
                        .toList(),
                rules);
    }

    /** The module with the problems of its data and of its rules. */
    public Reading reading() {
        return new Reading(module, problems, rules.isPresent());
    }

    /** Some faults, such as a loop that never ends, show only when the rules run. */
    private static void tryOpening(Rules rules, List<Problem> problems) {
        try {
            rules.playout(null, Map.of(), Seed.of(0));
        } catch (Refusal refusal) {
            refusal.fault().ifPresent(problems::add);
        }
    }
}
