package liege.editor.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.LayeredFile;
import liege.editor.document.RevisedRecords;
import liege.model.Cell;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Placement;
import liege.model.Scenario;
import liege.model.Source;
import liege.model.Space;
import liege.yaml.YamlEditor;

/** Gives some places of a scenario new stacks. A place that is as inherited again is left unsaid. */
record ChangeSetup(String name, ScenarioSetup setup, Map<String, List<Placement>> stacks) implements Edit {
    private static final String SECTION = "setup";

    @Override
    public void write(DraftFiles draft) {
        ScenarioFile file = setup.file();
        LayeredFile layers = new LayeredFile(draft, Source.of(file.path()));
        Map<String, List<Placement>> written = new LinkedHashMap<>();
        List<String> ranges = file.keys(List.of(SECTION)).stream()
                .filter(key -> key.contains(".."))
                .toList();
        List<String> covered = ranges.stream().flatMap(this::cells).toList();
        // A range adds to what a cell's own entry says, so it must be spelt out before one of its cells can differ.
        if (!Collections.disjoint(covered, stacks.keySet())) {
            ranges.forEach(range -> layers.own().remove(List.of(SECTION, range)));
            covered.forEach(place -> written.put(place, setup.at(place)));
        }
        written.putAll(stacks);
        Map<String, List<Placement>> inherited = inherited();
        written.forEach((place, stack) -> {
            List<Object> value = Placement.written(stack, setup.module());
            boolean same = value.equals(Placement.written(inherited.getOrDefault(place, List.of()), setup.module()));
            List<String> path = List.of(SECTION, place);
            List<Object> before = Placement.written(setup.at(place), setup.module());
            boolean free = stack.stream().anyMatch(placed -> placed.pose().at() != null);
            if (same && !file.isInBase()) {
                ChangeScenario.put(layers, path, null);
            } else if (free && (!layers.own().has(path) || layers.own().isEmpty(path))) {
                layers.own().setIndented(path, value);
            } else if (free
                    && layers.own().get(path) instanceof List<?> items
                    && items.size() == before.size()
                    && !covered.contains(place)) {
                mend(layers.own(), path, before, value);
            } else {
                ChangeScenario.put(layers, path, value);
            }
        });
    }

    /** A map may hold thousands of pieces in one list, so only the items that differ are written. */
    private static void mend(YamlEditor yaml, List<String> path, List<Object> before, List<Object> after) {
        List<Object> now = new ArrayList<>(before);
        for (int i = 0; i < now.size(); i++) {
            List<Object> item = List.of(path.get(0), path.get(1), i);
            if (i >= after.size()
                    || (!now.get(i).equals(after.get(i))
                            && i + 1 < now.size()
                            && now.get(i + 1).equals(after.get(i)))) {
                yaml.remove(item);
                now.remove(i--);
            } else if (!now.get(i).equals(after.get(i))) {
                yaml.set(item, after.get(i));
            }
        }
        after.subList(now.size(), after.size()).forEach(item -> yaml.add(path, item));
    }

    private Map<String, List<Placement>> inherited() {
        return Optional.ofNullable(setup.file().scenario().parent())
                .flatMap(setup.module()::scenario)
                .map(ScenarioSetup::stacks)
                .orElse(Map.of());
    }

    /** The cells of a range; all the grids' cells if a corner is one that the grid omits. */
    private Stream<String> cells(String range) {
        Set<String> ends = Stream.of(range.split("\\.\\.")).map(String::strip).collect(Collectors.toSet());
        for (GameMap map : setup.module().maps()) {
            List<Cell> corners = map.spaces().stream()
                    .filter(space -> ends.contains(space.id()))
                    .map(Space::cell)
                    .filter(Objects::nonNull)
                    .toList();
            if (corners.size() == ends.size() && !corners.isEmpty()) {
                Cell one = corners.get(0);
                Cell other = corners.get(corners.size() - 1);
                return map.spaces().stream()
                        .filter(space -> space.cell() != null
                                && space.cell().grid().equals(one.grid())
                                && (space.cell().row() - one.row())
                                                * (space.cell().row() - other.row())
                                        <= 0
                                && (space.cell().column() - one.column())
                                                * (space.cell().column() - other.column())
                                        <= 0)
                        .map(Space::id);
            }
        }
        return setup.module().spaces().stream()
                .filter(space -> space.cell() != null)
                .map(Space::id);
    }

    @Override
    public Module preview(Module module) {
        Scenario old = setup.file().scenario();
        Source own = Source.of(setup.file().path());
        List<Placement> placements = new ArrayList<>(old.setup());
        placements.removeIf(placed -> stacks.containsKey(placed.place()));
        stacks.forEach((place, stack) -> stack.forEach(placed -> placements.add(
                new Placement(place, placed.kind(), placed.owner(), 1, placed.face(), placed.pose(), own))));
        Scenario changed = new Scenario(
                old.id(),
                old.name(),
                old.description(),
                old.parent(),
                old.mainMap(),
                old.maps(),
                old.turnMarker(),
                old.values(),
                old.options(),
                old.packs(),
                old.spaces(),
                old.kinds(),
                placements,
                old.tracks(),
                old.variables(),
                old.source());
        return RevisedRecords.parts(
                module,
                module.layouts(),
                module.scenarios().stream()
                        .map(each -> each.id().equals(old.id()) ? changed : each)
                        .toList());
    }
}
