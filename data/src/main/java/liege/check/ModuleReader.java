package liege.check;

import static liege.text.ProblemWords.say;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Deck;
import liege.model.Example;
import liege.model.GameOption;
import liege.model.Layout;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.Placement;
import liege.model.Problem;
import liege.model.Roster;
import liege.model.RuleData;
import liege.model.Scenario;
import liege.model.Seat;
import liege.model.Table;
import liege.model.Term;
import liege.yaml.ModuleFiles;

/** Reads a module and finds all of its problems in one pass. */
public final class ModuleReader {
    private final ModuleFiles files;
    private final ProblemList report = new ProblemList();
    private final DefinedIds names = new DefinedIds(report);
    private Supplier<List<Example>> examples = List::of;

    private ModuleReader(ModuleFiles files) {
        this.files = files;
    }

    /**
     * Never fails. An error costs the module only the value, entry or file that it is in, and what remains can be
     * drawn and edited: every terrain, region, layout, seat and space that a record's own fields name exists. Only a module
     * past a limit on its whole size comes back empty.
     */
    public static Reading read(ModuleFiles files) {
        return new ModuleReader(files).read();
    }

    /**
     * Reads the examples too, which play does not need. The problems are those of their files alone, and an example
     * from a file with an error is left out.
     */
    public static Examples examples(ModuleFiles files) {
        if (files.paths().stream().noneMatch(path -> path.contains(FileKind.EXAMPLES.folder() + "/"))) {
            return new Examples(List.of(), List.of());
        }
        ModuleReader reader = new ModuleReader(files);
        Set<Problem> others = Set.copyOf(reader.read().problems());
        List<Example> examples;
        try {
            examples = reader.examples.get();
        } catch (LimitOverrun overrun) {
            return new Examples(List.of(), List.of(overrun.problem()));
        }
        List<Problem> problems = reader.report.problems().stream()
                .filter(problem -> !others.contains(problem)
                        || problem.source().file().startsWith(FileKind.EXAMPLES.folder() + "/"))
                .toList();
        Set<String> spoilt = problems.stream()
                .filter(Problem::isError)
                .map(problem -> problem.source().file())
                .collect(Collectors.toSet());
        return new Examples(
                examples.stream()
                        .filter(example -> !spoilt.contains(example.source().file()))
                        .toList(),
                problems);
    }

    private Reading read() {
        try {
            SchemaCheckedFiles.weigh(files);
            return readAll();
        } catch (LimitOverrun overrun) {
            examples = List::of;
            List<Problem> problems = Stream.concat(report.problems().stream(), Stream.of(overrun.problem()))
                    .toList();
            return new Reading(read(ModuleFiles.of(Map.of())).module(), problems, false);
        }
    }

    private Reading readAll() {
        Manifests manifests = new Manifests(files, report);
        Optional<Problem> tooNew = manifests.tooNew();
        if (tooNew.isPresent()) {
            return new Reading(read(ModuleFiles.of(Map.of())).module(), List.of(tooNew.get()), false);
        }
        for (Problem problem : files.problems()) {
            report.add(problem);
            FileNames.kindOf(problem.source()
                            .file()
                            .replace(ModuleFiles.BASE, "")
                            .split("/", -1)[0])
                    .filter(kind -> problem.isError())
                    .ifPresent(kind -> names.doubt(FileNames.defines(kind)));
        }
        PortableNames.check(files.paths(), report);
        if (manifests.isBaseMissing()) {
            // Without its base nearly all of an add-on looks wrong, so only what was found so far is told.
            List<Problem> problems = report.problems();
            return new Reading(module(manifests), problems, false);
        }
        Module module = module(manifests);
        return new Reading(module, report.problems(), !names.anyDoubted());
    }

    private Module module(Manifests manifests) {
        SchemaCheckedFiles catalog = new SchemaCheckedFiles(files, manifests, names, report);
        Field merged = manifests.merged();

        ManifestReader manifest = new ManifestReader(merged, names, report);
        Map<String, List<Term>> lists = manifest.lists();
        TypeReader types = new TypeReader(lists, names, report);
        AttributeReader attributes = new AttributeReader(merged.get("attributes"), types, names, report);
        ReadContext context = new ReadContext(report, names, types, attributes, catalog.art());
        List<Seat> seats = manifest.seats(attributes);
        List<GameOption> options = manifest.options(types);
        List<PackUse> packs = manifest.packs();
        LayoutReader layoutReader = new LayoutReader(context, options, new LayoutArt(files, report));
        List<Layout> layouts = each(catalog, FileKind.LAYOUT, layoutReader::layout);
        List<MapReader> maps = maps(catalog, merged.get("main-map"), context);
        KindReader kinds = new KindReader(context);
        List<Roster> rosters = each(catalog, FileKind.ROSTER, kinds::roster);
        List<Deck> decks = each(catalog, FileKind.DECK, kinds::deck);
        layoutReader.check(
                layouts,
                kinds.ids().stream().map(kind -> kinds.get(kind).kind()).toList());
        rosters.forEach(roster -> names.note(DefinedIds.Sort.ROSTER, roster.id(), roster.source()));
        Table table = new TableReader(
                        catalog.fields(FileKind.TABLE), context, new TraitReader(context, kinds, rosters, decks), maps)
                .table();
        ScenarioReader positions = new ScenarioReader(context, options, maps, kinds, table);
        List<Scenario> scenarios = positions.scenarios(catalog.fields(FileKind.SCENARIO), merged.get("main-scenario"));
        examples = () -> new ExampleReader(context, positions).examples(catalog.fields(FileKind.EXAMPLES));
        RuleData ruleData = new RuleDataReader(catalog.fields(FileKind.RULE_DATA), names, report).data();
        names.checkPostponed();
        warn(maps, scenarios);
        String id = manifests.own().get("id").written().orElse("module");
        return new Module(
                id,
                manifests.own().get("version").text(),
                merged.get("title").written().filter(title -> !title.isBlank()).orElse(id),
                merged.get("description").text(),
                merged.get("credits").text(),
                manifest.languages(),
                seats,
                options,
                lists,
                attributes.all(),
                packs,
                maps.stream().map(MapReader::map).toList(),
                rosters,
                decks,
                layouts,
                scenarios,
                catalog.rules(),
                ruleData,
                translations(catalog, manifest.languages(), merged.get("languages")),
                table);
    }

    /** The main one first. */
    private List<MapReader> maps(SchemaCheckedFiles catalog, Field main, ReadContext context) {
        List<MapReader> maps = each(catalog, FileKind.MAP, file -> new MapReader(file, context)).stream()
                .sorted(Comparator.comparing(reader -> !reader.map().id().equals(main.text())))
                .toList();
        maps.forEach(reader ->
                names.note(DefinedIds.Sort.MAP, reader.map().id(), reader.map().source()));
        names.resolve(DefinedIds.Sort.MAP, main);
        return maps;
    }

    private static <T> List<T> each(SchemaCheckedFiles catalog, FileKind kind, Function<Field, T> reader) {
        return catalog.fields(kind).stream().map(reader).toList();
    }

    private void warn(List<MapReader> maps, List<Scenario> scenarios) {
        Set<String> starts = scenarios.stream()
                .flatMap(scenario -> scenario.setup().stream())
                .map(Placement::place)
                .collect(Collectors.toSet());
        for (MapReader reader : maps) {
            MapWarnings warnings = new MapWarnings(reader.map(), report);
            warnings.doubledConnections();
            if (reader.isWhole()) {
                warnings.spacesOffTheMap();
                warnings.unreachableSpaces(starts);
            }
        }
    }

    private Map<String, Map<String, String>> translations(
            SchemaCheckedFiles catalog, List<String> languages, Field listed) {
        Map<String, Map<String, String>> translations = new LinkedHashMap<>();
        for (Field file : catalog.fields(FileKind.TRANSLATION)) {
            if (!languages.contains(file.id()) && !listed.isDamaged()) {
                report.warning(
                        file.source(),
                        say(
                                "add {0} to \"languages\" in module.yaml to offer this translation",
                                ProblemList.quote(file.id())));
            }
            Map<String, String> texts = new LinkedHashMap<>();
            file.children().stream()
                    .filter(text -> !text.text().isBlank())
                    .forEach(text -> texts.put(text.id(), text.text()));
            translations.put(file.id(), Collections.unmodifiableMap(texts));
        }
        return Collections.unmodifiableMap(translations);
    }
}
