package liege.editor.scenario;

import static liege.editor.widget.EditorWords.say;

import java.text.Collator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.editor.document.Edit;
import liege.editor.document.KindSet;
import liege.editor.form.PickerOption;
import liege.editor.form.TranslatedRows;
import liege.graph.Landings;
import liege.model.Kind;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.Placement;
import liege.model.Pose;
import liege.model.Scenario;
import liege.model.Source;
import liege.model.Table;
import liege.model.ValueType;
import liege.table.PieceLook;
import liege.table.Translation;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** What a scenario puts where, one piece at a time from the bottom up, and the edits that change it. */
public final class ScenarioSetup {
    /** A kind of piece or card, for one of its owners. */
    record Stock(KindSet set, Kind kind, @Nullable String owner, int left) {
        String key() {
            return kind.id() + " " + Objects.toString(owner, "");
        }

        PieceLook look() {
            return new PieceLook(set.page().id(), owner, kind.id(), null);
        }
    }

    private final ScenarioFile file;
    private final Module module;
    private final Map<String, List<Placement>> stacks;
    private final Set<String> own;
    private final Map<String, Kind> kinds = new HashMap<>();
    private final Landings landings;

    public ScenarioSetup(ScenarioFile file) {
        this.file = file;
        module = file.module().under(file.scenario());
        stacks = stacks(file.scenario());
        own = file.scenario().setup().stream()
                .filter(placed -> placed.source().file().equals(file.path()))
                .map(Placement::place)
                .collect(Collectors.toSet());
        landings = new Landings(module);
        module.kinds().forEach(kind -> kinds.putIfAbsent(kind.id(), kind));
    }

    static Map<String, List<Placement>> stacks(Scenario scenario) {
        Map<String, List<Placement>> stacks = new LinkedHashMap<>();
        for (Placement all : scenario.setup()) {
            Placement one = all.moved(all.place(), 1);
            stacks.computeIfAbsent(all.place(), place -> new ArrayList<>())
                    .addAll(Collections.nCopies(all.count(), one));
        }
        return stacks;
    }

    ScenarioFile file() {
        return file;
    }

    /** The module as the scenario changes it. */
    Module module() {
        return module;
    }

    Set<String> filled() {
        return stacks.keySet();
    }

    List<Placement> at(String place) {
        return stacks.getOrDefault(place, List.of());
    }

    boolean isInherited(String place) {
        return !own.contains(place);
    }

    /** Whether the module has no rules, and so is played wholly by hand. */
    boolean isRuleless() {
        return module.rules().isEmpty() && module.packs().stream().allMatch(ScenarioSetup::opensTable);
    }

    /** Whether the game has the free table, so that a piece can lie anywhere and in any way. */
    boolean isFree() {
        return isRuleless() || module.packs().stream().anyMatch(ScenarioSetup::opensTable);
    }

    private static boolean opensTable(PackUse pack) {
        return pack.id().equals("free-table");
    }

    Landings landings() {
        return landings;
    }

    /** The middle of a place. */
    Landings.Landing into(String place) {
        return new Landings.Landing(
                place,
                landings.centre(place)
                        .filter(centre -> place.endsWith(Table.GROUND))
                        .orElse(null));
    }

    List<Stock> stock() {
        Map<String, Integer> used = new HashMap<>();
        file.scenario()
                .setup()
                .forEach(placed -> used.merge(
                        placed.kind() + " " + Objects.toString(placed.owner(), ""), placed.count(), Integer::sum));
        List<Stock> stock = new ArrayList<>();
        KindSet.all(module).forEach(set -> {
            for (String owner : set.owners().isEmpty() ? List.of("") : set.owners()) {
                set.kinds()
                        .forEach(kind -> stock.add(new Stock(
                                set,
                                kind,
                                owner.isEmpty() ? null : owner,
                                kind.count() - used.getOrDefault(kind.id() + " " + owner, 0))));
            }
        });
        return stock;
    }

    /** Places one more. The only one of its kind is fetched from wherever it stands. */
    Edit add(Stock stock, Landings.Landing to) {
        String place = to.place();
        Placement added = new Placement(
                place, stock.kind().id(), stock.owner(), 1, null, Pose.PLAIN.lying(to.at(), 0), Source.of(file.path()));
        if (stock.left() > 0) {
            List<Placement> stack = new ArrayList<>(at(place));
            stack.add(added);
            return new ChangeSetup(say("Place {0}", stock.kind().name()), this, Map.of(place, stack));
        }
        for (String from : stock.kind().count() == 1 ? filled() : Set.<String>of()) {
            for (int i = 0; i < at(from).size(); i++) {
                if (at(from).get(i).kind().equals(added.kind())
                        && Objects.equals(at(from).get(i).owner(), added.owner())) {
                    return move(from, i, to);
                }
            }
        }
        throw new Uneditable(say(
                "No {0} is left. Move one that is placed, or raise its count in the inspector.",
                stock.kind().name()));
    }

    /** Moves a piece to the top of another place or, with none, out of the set-up. */
    Edit move(String from, int index, Landings.@Nullable Landing to) {
        return move(from, List.of(index), to);
    }

    /** Likewise for several pieces of one place, which keep their order and their angles. */
    Edit move(String from, List<Integer> indexes, Landings.@Nullable Landing to) {
        Set<Integer> going = Set.copyOf(indexes);
        List<Placement> stack = at(from);
        Map<String, List<Placement>> changed = new LinkedHashMap<>();
        changed.put(
                from,
                IntStream.range(0, stack.size())
                        .filter(i -> !going.contains(i))
                        .mapToObj(stack::get)
                        .collect(Collectors.toCollection(ArrayList::new)));
        if (to != null) {
            List<Placement> there = changed.computeIfAbsent(to.place(), place -> new ArrayList<>(at(place)));
            IntStream.range(0, stack.size())
                    .filter(going::contains)
                    .mapToObj(stack::get)
                    .forEach(moved -> there.add(posed(moved, moved.pose().lying(to.at(), 0))));
        }
        String what = indexes.size() == 1 ? name(stack.get(indexes.get(0))) : say("a stack");
        return new ChangeSetup(to == null ? say("Take away {0}", what) : say("Move {0}", what), this, changed);
    }

    Edit turn(String place, int index, @Nullable String face) {
        List<Placement> stack = new ArrayList<>(at(place));
        Placement old = stack.get(index);
        stack.set(index, new Placement(place, old.kind(), old.owner(), 1, face, old.pose(), old.source()));
        return new ChangeSetup(say("Turn {0}", name(old)), this, Map.of(place, stack));
    }

    /** Changes how a piece lies, and leaves it in its place. */
    Edit pose(String title, String place, int index, UnaryOperator<Pose> change) {
        List<Placement> stack = new ArrayList<>(at(place));
        stack.set(index, posed(stack.get(index), change.apply(stack.get(index).pose())));
        return new ChangeSetup(title, this, Map.of(place, stack));
    }

    private static Placement posed(Placement old, Pose pose) {
        return new Placement(old.place(), old.kind(), old.owner(), 1, old.face(), pose, old.source());
    }

    public Edit empty(Collection<String> places) {
        Map<String, List<Placement>> changed = new LinkedHashMap<>();
        places.stream().filter(stacks::containsKey).forEach(place -> changed.put(place, List.of()));
        return new ChangeSetup(say("Take the pieces away"), this, changed);
    }

    Optional<Kind> kind(String id) {
        return Optional.ofNullable(kinds.get(id));
    }

    String name(Placement placed) {
        return kind(placed.kind()).map(Kind::name).orElse(placed.kind());
    }

    /** The hands and discard piles, and any other place off the map that is in use. */
    List<PickerOption> offMap(Translation words) {
        List<PickerOption> places = new ArrayList<>();
        if (!module.decks().isEmpty()) {
            module.seats()
                    .forEach(seat -> places.add(
                            new PickerOption(seat.id() + ".hand", say("{0}: hand", words.text(seat.name())))));
        }
        module.decks()
                .forEach(deck -> places.add(
                        new PickerOption(deck.id() + ".discards", say("Discards: {0}", words.text(deck.name())))));
        module.seats()
                .forEach(seat -> places.add(
                        new PickerOption(seat.id() + ".out", say("{0}: out of play", words.text(seat.name())))));
        filled().stream()
                .filter(id -> id.contains(".")
                        && !id.endsWith(Table.GROUND)
                        && places.stream().noneMatch(place -> place.id().equals(id)))
                .forEach(id -> places.add(new PickerOption(
                        id,
                        module.decks().stream()
                                .filter(deck -> id.equals(deck.id() + ".deck"))
                                .findFirst()
                                .map(deck -> say("Deck: {0}", words.text(deck.name())))
                                .orElse(id))));
        return places;
    }

    List<PickerOption> places(Translation words) {
        return Stream.of(
                        module.maps().stream()
                                .filter(map -> isFree() || stacks.containsKey(map.id() + Table.GROUND))
                                .map(map -> new PickerOption(
                                        map.id() + Table.GROUND, say("{0}, in no space", words.text(map.name())))),
                        TranslatedRows.options(PickerOption.of(ValueType.Target.SPACE, module), words).stream()
                                .sorted(Comparator.comparing(PickerOption::name, Collator.getInstance())),
                        module.maps().stream()
                                .flatMap(map -> map.boxes().stream())
                                .map(box -> new PickerOption(box.id(), words.text(box.name()))),
                        offMap(words).stream())
                .flatMap(places -> places)
                .toList();
    }
}
