package liege.engine;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import liege.model.PackUse;
import liege.model.Problem;
import liege.model.RulesFile;
import liege.model.Source;
import liege.model.Value;
import liege.rules.type.Script;
import liege.text.Spelling;
import liege.yaml.ModuleFiles;

/** The shared rule packs, which are resources beside this class. */
final class Packs {
    /** The engine's own declarations, which every module has. */
    static final String ENGINE = "engine";

    /** The effects that every module has, since the engine's declarations include them. */
    static final String GENERAL = "general-effects";

    /** The effects that a module has once its table has a formula, or it lists the pack that opens the table. */
    static final String TABLE = "table-effects";

    static final List<String> IDS = List.of(
            "turns",
            "secret-deployment",
            "grid-movement",
            "back-and-forth",
            "rank-combat",
            "calendar",
            "forces",
            "generalship",
            "control",
            "tracks",
            "turn-order",
            "card-driven",
            "action-points",
            "chit-pull",
            "initiative-bids",
            "treasury",
            "income",
            "purchase",
            "scoring",
            "majorities",
            "acting",
            "activate-all",
            "activate-spaces",
            "activate-leaders",
            "ground",
            "unit-movement",
            "point-to-point",
            "interception",
            "battle-cards",
            "forts",
            "siege",
            "tracing",
            "command",
            "supply",
            "replacements",
            "redeployment",
            "irregulars",
            "army-boxes",
            "victory",
            "free-table",
            "phases",
            "hex-units",
            "hex-movement",
            "stacking",
            "zones-of-control",
            "losses",
            "battles",
            "attacks",
            "odds-combat",
            "fire-combat",
            "dice-pool",
            "opposed-dice",
            "retreat",
            "advance",
            "reinforcements",
            "objectives");

    private static final Pattern INCLUDES = Pattern.compile("(?m)^includes +[\"']([\\w-]+)");

    private Packs() {}

    static Optional<String> source(String id) {
        if (!id.equals(ENGINE) && !id.equals(GENERAL) && !id.equals(TABLE) && !IDS.contains(id)) {
            return Optional.empty();
        }
        try (InputStream in = Objects.requireNonNull(Packs.class.getResourceAsStream("packs/" + id + ".rules"), id)) {
            return Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * The scripts of a module in the order that their hooks run. A rules file named after a pack in the list is that
     * pack, in place of any shared one.
     *
     * @param shared gives a shared pack's source
     */
    static List<Script> scripts(
            liege.model.Module module, Function<String, Optional<String>> shared, List<Problem> problems) {
        List<RulesFile> own = new ArrayList<>(module.rules());
        Source nowhere = Source.of(ModuleFiles.MANIFEST);
        List<Script> scripts = new ArrayList<>();
        scripts.add(shared(
                new PackUse(ENGINE, new Value.Entries(List.of(), nowhere), nowhere),
                shared.apply(ENGINE).orElseThrow()));
        for (PackUse use : withIncluded(module, shared)) {
            List<RulesFile> local = own.stream()
                    .filter(file -> isPack(file, use.id()) && module.packs().contains(use))
                    .toList();
            Optional<String> source = shared.apply(use.id());
            if (use.id().equals(ENGINE) || (local.isEmpty() && source.isEmpty())) {
                String hint = Spelling.suggest(use.id(), IDS);
                problems.add(Problem.error(
                        use.source(),
                        say(
                                "no pack \"{0}\"{1}",
                                use.id(),
                                hint.isEmpty() ? say("; the shared packs are {0}", String.join(", ", IDS)) : hint)));
            } else {
                scripts.add(local.isEmpty() ? shared(use, source.orElseThrow()) : new Script(use, local, false));
                own.removeAll(local);
            }
        }
        scripts.add(new Script(null, own, false));
        return scripts;
    }

    /** The module's packs, each after those that it includes and that the module does not list itself. */
    static List<PackUse> withIncluded(liege.model.Module module, Function<String, Optional<String>> shared) {
        Set<String> known = module.packs().stream().map(PackUse::id).collect(Collectors.toCollection(HashSet::new));
        List<PackUse> uses = new ArrayList<>();
        include(shared.apply(ENGINE).orElse(""), Source.of(ModuleFiles.MANIFEST), shared, known, uses);
        if (module.table().isAutomated()) {
            include("includes '" + TABLE + "'", Source.of(ModuleFiles.MANIFEST), shared, known, uses);
        }
        for (PackUse use : module.packs()) {
            String source = module.rules().stream()
                    .filter(file -> isPack(file, use.id()))
                    .map(RulesFile::text)
                    .reduce((a, b) -> a + "\n" + b)
                    .or(() -> shared.apply(use.id()))
                    .orElse("");
            include(source, use.source(), shared, known, uses);
            uses.add(use);
        }
        return uses;
    }

    private static void include(
            String source,
            Source at,
            Function<String, Optional<String>> shared,
            Set<String> known,
            List<PackUse> uses) {
        INCLUDES.matcher(source)
                .results()
                .map(match -> match.group(1))
                .filter(known::add)
                .forEach(id -> {
                    include(shared.apply(id).orElse(""), at, shared, known, uses);
                    uses.add(new PackUse(id, new Value.Entries(List.of(), at), at));
                });
    }

    /** Errors inside shared packs come from the module's own copy of one, if it has any, and are told there as one. */
    static void blameCopies(liege.model.Module module, List<Problem> problems) {
        List<String> copies = module.rules().stream()
                .filter(file ->
                        module.packs().stream().anyMatch(use -> IDS.contains(use.id()) && isPack(file, use.id())))
                .map(RulesFile::path)
                .toList();
        List<Problem> inside = problems.stream()
                .filter(problem -> problem.isError() && problem.source().inSharedPack())
                .toList();
        if (!copies.isEmpty() && !inside.isEmpty()) {
            problems.removeAll(inside);
            problems.add(Problem.error(
                    Source.of(copies.get(0)),
                    say(
                            "the shared packs do not fit with {0} in place of one of them ({1}: {2}); delete the copy, and change the pack with a formula or \"override\"",
                            String.join(", ", copies),
                            inside.get(0).source().file(),
                            inside.get(0).message())));
        }
    }

    private static boolean isPack(RulesFile file, String id) {
        return file.path().endsWith("rules/" + id + ".rules");
    }

    private static Script shared(PackUse use, String source) {
        return new Script(
                use,
                List.of(new RulesFile("packs/" + use.id() + ".rules", source)),
                true,
                source(use.id()).filter(source::equals).isPresent());
    }
}
