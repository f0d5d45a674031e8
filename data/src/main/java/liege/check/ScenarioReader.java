package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.check.DefinedIds.Sort;
import liege.model.GameOption;
import liege.model.NaturalOrder;
import liege.model.PackUse;
import liege.model.Scenario;
import liege.model.Source;
import liege.model.Table;
import liege.model.Track;
import liege.model.ValueType;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** Reads the scenarios, each after the one that it extends. */
final class ScenarioReader {
    private static final int LONGEST_CHAIN = 50;

    private final ReadContext context;
    private final DefinedIds names;
    private final ProblemList report;
    private final KindReader kinds;
    private final SetupReader setups;
    private final Map<String, ValueType> options = new HashMap<>();
    private final Map<String, Track> tracks = new HashMap<>();
    private final Map<String, SpaceReader> mapOfSpace = new HashMap<>();
    private final Map<String, Field> files = new LinkedHashMap<>();
    private final Map<String, ScenarioDraft> drafts = new HashMap<>();
    private final Map<String, Scenario> scenarios = new HashMap<>();

    ScenarioReader(
            ReadContext context, List<GameOption> gameOptions, List<MapReader> maps, KindReader kinds, Table table) {
        this.context = context;
        this.names = context.names();
        this.report = context.report();
        this.kinds = kinds;
        setups = new SetupReader(
                context, maps.stream().map(map -> map.spaces().places()).toList(), kinds, table);
        table.counters().forEach(counter -> tracks.put(counter.id(), counter));
        gameOptions.forEach(option -> options.put(option.id(), option.type()));
        for (MapReader reader : maps) {
            reader.map().tracks().forEach(track -> tracks.put(track.id(), track));
            reader.map().spaces().forEach(space -> mapOfSpace.put(space.id(), reader.spaces()));
        }
    }

    /** The main one first, then the others by name. */
    List<Scenario> scenarios(List<Field> written, Field main) {
        written.forEach(file -> files.put(file.id(), file));
        if (files.isEmpty()) {
            files.put(
                    "main",
                    new Field("main", Schemas.form(FileKind.SCENARIO), Source.of(ModuleFiles.MANIFEST), null, report));
        }
        files.forEach((id, file) -> names.note(Sort.SCENARIO, id, file.source()));
        files.keySet().forEach(id -> draft(id, new ArrayList<>()));
        Optional<String> first = names.resolve(Sort.SCENARIO, main)
                .or(() -> files.keySet().stream().findFirst());
        return Stream.concat(first.stream(), files.keySet().stream().sorted(NaturalOrder::compare))
                .distinct()
                .map(id -> Objects.requireNonNull(scenarios.get(id)))
                .toList();
    }

    private ScenarioDraft draft(String id, List<String> children) {
        ScenarioDraft draft = drafts.get(id);
        if (draft != null) {
            return draft;
        }
        Field file = Objects.requireNonNull(files.get(id));
        children.add(id);
        String parent = parent(file.get("extends"), children);
        draft = new ScenarioDraft();
        if (parent != null) {
            ScenarioDraft inherited = draft(parent, children);
            report.expand(inherited.size(), file.get("extends").source());
            draft.inherit(inherited);
        }
        change(draft, file);
        drafts.put(id, draft);
        scenarios.put(id, draft.scenario(file, parent));
        return draft;
    }

    /** An example's position. Its variables are those of the scenario beneath, since its own are set as it starts. */
    Scenario position(Field example) {
        String parent = names.resolve(Sort.SCENARIO, example.get("extends")).orElse(null);
        ScenarioDraft draft = new ScenarioDraft();
        ScenarioDraft inherited = parent == null ? null : drafts.get(parent);
        if (inherited != null) {
            report.expand(inherited.size(), example.source());
            draft.inherit(inherited);
        }
        for (Field layer : example.layers()) {
            changeSettings(draft, layer);
            setups.rearrange(draft, layer);
        }
        return draft.scenario(example, parent);
    }

    /** The steps that one entry under {@code tracks} names, by marker. */
    Map<String, Integer> markers(Field track) {
        ScenarioDraft draft = new ScenarioDraft();
        if (names.check(Sort.TRACK, track.id(), track.source())) {
            changeTrack(draft, track);
        }
        return draft.tracks;
    }

    SetupReader setups() {
        return setups;
    }

    private @Nullable String parent(Field field, List<String> chain) {
        String parent = names.resolve(Sort.SCENARIO, field).orElse(null);
        if (parent != null && chain.contains(parent)) {
            String circle = String.join(" " + say("extends") + " ", chain.subList(chain.indexOf(parent), chain.size()));
            report.error(field.valueSource(), say("this goes round in a circle: {0} extends {1}", circle, parent));
            return null;
        }
        if (parent != null && chain.size() > LONGEST_CHAIN) {
            report.error(
                    field.valueSource(), say("more than the limit of {0} scenarios extend each other", LONGEST_CHAIN));
            return null;
        }
        return parent;
    }

    private List<Field> known(Field section, Sort sort) {
        return section.children().stream()
                .filter(field -> names.check(sort, field.id(), field.source()))
                .toList();
    }

    private void change(ScenarioDraft draft, Field file) {
        changeSettings(draft, file);
        names.resolve(Sort.MAP, file.get("main-map")).ifPresent(map -> draft.mainMap = map);
        if (file.get("maps").isPresent()) {
            draft.maps = file.get("maps").items().stream()
                    .flatMap(item -> names.resolve(Sort.MAP, item).stream())
                    .toList();
        }
        if (file.get("turn-marker").isPresent()) {
            draft.turnMarker = file.get("turn-marker").integer();
        }
        RawValues.entries(file.get("variables")).entries().forEach(entry -> draft.variables.put(entry.key(), entry));
        setups.read(draft, file);
    }

    private void changeSettings(ScenarioDraft draft, Field file) {
        for (Field option : known(file.get("options"), Sort.OPTION)) {
            Optional.ofNullable(options.get(option.id()))
                    .flatMap(type ->
                            option.node().flatMap(node -> context.types().value(type, node, option.id())))
                    .ifPresent(value -> draft.options.put(option.id(), value));
        }
        for (Field pack : known(file.get("packs"), Sort.PACK)) {
            draft.packs.merge(
                    pack.id(),
                    new PackUse(pack.id(), RawValues.entries(pack), pack.source()),
                    (old, own) -> new PackUse(own.id(), RawValues.merge(old.settings(), own.settings()), own.source()));
        }
        for (Field space : known(file.get("spaces"), Sort.SPACE)) {
            SpaceReader map = Objects.requireNonNull(mapOfSpace.get(space.id()));
            ScenarioDraft.Changed old = draft.spaces.get(space.id());
            Field beneath = old != null ? old.field() : map.places().fields().get(space.id());
            Field field = Objects.requireNonNull(beneath).beneath(space);
            draft.spaces.put(space.id(), new ScenarioDraft.Changed(map.space(field), field));
        }
        changeKinds(draft, file);
        file.get("values").children().forEach(value -> draft.values.put(value.id(), value.text()));
        file.get("tracks")
                .layers()
                .forEach(layer -> known(layer, Sort.TRACK).forEach(track -> changeTrack(draft, track)));
    }

    private void changeKinds(ScenarioDraft draft, Field file) {
        long before = total(draft);
        for (Sort sort : List.of(Sort.PIECE, Sort.CARD)) {
            for (Field change : known(file.get(sort.word() + "s"), sort)) {
                KindReader.Written old = draft.kinds.getOrDefault(change.id(), kinds.get(change.id()));
                draft.kinds.put(change.id(), kinds.changed(old, change));
            }
        }
        kinds.checkTotal(before, total(draft), file.source());
    }

    private long total(ScenarioDraft draft) {
        return kinds.total()
                + draft.kinds.values().stream()
                        .mapToLong(changed -> changed.copies()
                                - kinds.get(changed.kind().id()).copies())
                        .sum();
    }

    private void changeTrack(ScenarioDraft draft, Field field) {
        Track track = Objects.requireNonNull(tracks.get(field.id()));
        if (field.written().isPresent()) {
            names.ids(Sort.SEAT).forEach(seat -> draft.tracks.remove(track.id() + "." + seat));
            mark(draft, track, track.id(), field);
        } else if (!track.perSeat() && field.isPresent()) {
            report.error(
                    field.valueSource(),
                    say("{0} has one marker for all seats; give one number", ProblemList.quote(track.id())));
        } else {
            known(field, Sort.SEAT).forEach(seat -> mark(draft, track, track.id() + "." + seat.id(), seat));
        }
    }

    private void mark(ScenarioDraft draft, Track track, String marker, Field step) {
        if (step.isPresent() && step.integer() >= track.min() && step.integer() <= track.max()) {
            draft.tracks.put(marker, step.integer());
        } else if (step.isPresent() && !names.isDoubted(Sort.TRACK)) {
            report.error(step.valueSource(), say("this track runs from {0} to {1}", track.min(), track.max()));
        }
    }
}
