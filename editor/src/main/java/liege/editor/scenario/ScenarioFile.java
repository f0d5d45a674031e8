package liege.editor.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.Page;
import liege.editor.form.Form;
import liege.editor.form.ValueCell;
import liege.editor.session.EditorSession;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.Seat;
import liege.model.Track;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** A scenario's own file over the files that it inherits from: its base module's, then those of the ones it extends. */
public record ScenarioFile(DraftFiles draft, Module module, Scenario scenario) {
    public static Optional<ScenarioFile> open(EditorSession session, Page page) {
        return page.scenario(session.module())
                .map(scenario -> new ScenarioFile(session.document().draft(), session.module(), scenario));
    }

    /** Where edits go. The empty scenario of a module that has none gets a file with its first edit. */
    String path() {
        return path(scenario);
    }

    private static String path(Scenario scenario) {
        return "scenarios/" + scenario.id() + ".yaml";
    }

    /** Whether an add-on's base has this very scenario. */
    boolean isInBase() {
        return !inBases(path()).isEmpty();
    }

    boolean inherits() {
        return scenario.parent() != null || isInBase();
    }

    /** The files beneath its own, the nearest first. */
    List<String> beneath() {
        List<String> files = new ArrayList<>(inBases(path()));
        for (Scenario ancestor : ancestors(module, scenario)) {
            files.add(path(ancestor));
            files.addAll(inBases(path(ancestor)));
        }
        return files;
    }

    static List<Scenario> ancestors(Module module, Scenario scenario) {
        List<Scenario> chain = new ArrayList<>();
        Optional<Scenario> next = Optional.ofNullable(scenario.parent()).flatMap(module::scenario);
        while (next.isPresent() && !chain.contains(next.get())) {
            chain.add(next.get());
            next = next.map(Scenario::parent).flatMap(module::scenario);
        }
        return chain;
    }

    private List<String> inBases(String path) {
        return Stream.iterate(
                        ModuleFiles.BASE,
                        base -> draft.disk().has(base + ModuleFiles.MANIFEST),
                        base -> base + ModuleFiles.BASE)
                .map(base -> base + path)
                .filter(draft.disk()::has)
                .toList();
    }

    @Nullable
    Object own(List<String> keys) {
        return in(path(), keys);
    }

    @Nullable
    Object inherited(List<String> keys) {
        return beneath().stream()
                .map(file -> in(file, keys))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** What the module itself gives a value that a scenario may change, if it says. */
    Optional<?> usual(List<String> keys) {
        String id = keys.get(1);
        String last = keys.get(keys.size() - 1);
        Stream<Optional<?>> found = switch (keys.get(0)) {
            case "options" ->
                module.options().stream()
                        .filter(option -> option.id().equals(id))
                        .map(option -> Optional.of(option.fallback()));
            case "packs" ->
                module.packs().stream()
                        .filter(pack -> pack.id().equals(id))
                        .map(pack -> pack.settings().get(last).map(ValueCell::plain));
            case "tracks" ->
                module.tracks().stream()
                        .filter(track -> track.id().equals(id))
                        .map(track -> Optional.of(track.start()));
            case "spaces" ->
                module.spaces().stream()
                        .filter(space -> space.id().equals(id))
                        .map(space -> Optional.ofNullable(space.attributes().get(last)));
            case "pieces", "cards" ->
                module.kinds().stream()
                        .filter(kind -> kind.id().equals(id))
                        .map(kind -> Optional.ofNullable(
                                last.equals("count")
                                        ? (Object) kind.count()
                                        : kind.attributes().get(last)));
            case "setup" -> Stream.of(Optional.of(List.of()));
            default -> Stream.of();
        };
        return found.findFirst().orElse(Optional.empty());
    }

    /** What a file says, or null if it says nothing or cannot be read, which the problems list tells. */
    @Nullable
    Object in(String file, List<String> keys) {
        try {
            return ValueCell.plain(draft.yaml(file).get(keys));
        } catch (Uneditable e) {
            return null;
        }
    }

    /** The keys of one of its own mappings. */
    List<String> keys(List<String> section) {
        return own(section) instanceof Map<?, ?> entries
                ? entries.keySet().stream().map(String::valueOf).toList()
                : List.of();
    }

    /** Where a marker starts by the given files, the nearest first. The seat is null for a shared marker. */
    int step(List<String> files, Track track, @Nullable String seat) {
        for (String file : files) {
            Object said = in(file, List.of("tracks", track.id()));
            if ((said instanceof Map<?, ?> bySeat ? bySeat.get(seat) : said) instanceof Integer step) {
                return step;
            }
        }
        return track.start();
    }

    int step(Track track, @Nullable String seat) {
        return step(Stream.concat(Stream.of(path()), beneath().stream()).toList(), track, seat);
    }

    /** Sets a marker, and says nothing where it is as inherited. */
    Edit mark(Track track, @Nullable String seat, int step) {
        List<String> keys = List.of("tracks", track.id());
        Map<String, Object> bySeat = new LinkedHashMap<>();
        for (Seat each : module.seats()) {
            int wanted = each.id().equals(seat) ? step : step(track, each.id());
            if (wanted != step(beneath(), track, each.id())) {
                bySeat.put(each.id(), wanted);
            }
        }
        Object value = seat == null
                ? (step == step(beneath(), track, null) ? null : (Object) step)
                : bySeat.isEmpty() ? null : bySeat;
        return new ChangeScenario(Form.change(track.name()), this, Collections.singletonMap(keys, value));
    }
}
