package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.check.DefinedIds.Sort;
import liege.check.KindReader.Written;
import liege.model.Face;
import liege.model.Placement;
import liege.model.Source;
import liege.model.Table;

/** Reads what a scenario puts where, and checks that there is enough of it. */
final class SetupReader {
    private final DefinedIds names;
    private final ProblemList report;
    private final List<MapPlaces> maps;
    private final KindReader kinds;
    private final PoseReader poses;
    private final Set<String> everywhere;

    SetupReader(ReadContext context, List<MapPlaces> maps, KindReader kinds, Table table) {
        this.names = context.names();
        this.report = context.report();
        this.maps = maps;
        this.kinds = kinds;
        poses = new PoseReader(context, table);
        everywhere = names.places();
    }

    void read(ScenarioDraft draft, Field file) {
        file.get("setup").layers().forEach(layer -> draft.setup.putAll(placed(draft, layer, everywhere)));
        checkCounts(draft, file);
    }

    /** Lays an example's set-up and hands over a draft. A piece that is placed already is taken from where it was. */
    void rearrange(ScenarioDraft draft, Field example) {
        Map<String, List<Placement>> own = placed(draft, example.get("setup"), everywhere);
        for (Field hand : example.get("hands").children()) {
            if (names.check(Sort.SEAT, hand.id(), hand.source())) {
                own.put(hand.id() + ".hand", placements(draft, hand, hand.id() + ".hand"));
            }
        }
        draft.setup.keySet().removeAll(own.keySet());
        Map<List<String>, Integer> used = new HashMap<>();
        own.values().stream().flatMap(List::stream).forEach(p -> used.merge(stock(p), p.count(), Integer::sum));
        draft.setup.replaceAll((place, placed) -> placed.stream()
                .map(p -> {
                    int over = used.merge(stock(p), p.count(), Integer::sum)
                            - kind(draft, p.kind()).kind().count();
                    return p.moved(place, p.count() - Math.max(0, over));
                })
                .filter(p -> p.count() > 0)
                .toList());
        draft.setup.putAll(own);
        checkCounts(draft, example);
    }

    /** The places that a key of an example names, those off the map included. */
    List<String> anyPlaces(Field entry) {
        return places(entry.id(), entry.source(), everywhere);
    }

    List<Placement> placements(ScenarioDraft draft, Field entry, String place) {
        return entry.items().stream()
                .flatMap(item -> placement(draft, item).stream())
                .map(p -> p.moved(place, p.count()))
                .toList();
    }

    private static List<String> stock(Placement placed) {
        return List.of(placed.kind(), Objects.toString(placed.owner(), ""));
    }

    private Map<String, List<Placement>> placed(ScenarioDraft draft, Field setup, Set<String> known) {
        Map<String, List<Placement>> own = new LinkedHashMap<>();
        for (Field entry : setup.children()) {
            List<Placement> each = placements(draft, entry, "");
            List<String> where = places(entry.id(), entry.source(), known);
            if (entry.id().endsWith(Table.GROUND) && !where.isEmpty()) {
                entry.items().stream()
                        .filter(item ->
                                !item.get("at").isPresent() && !item.get("at").isDamaged())
                        .forEach(item -> report.error(
                                item.valueSource(),
                                say("say where on the map this is, as in {piece: ID, at: [120, 340]}")));
            }
            report.expand((long) where.size() * each.size(), entry.source());
            for (String place : where) {
                List<Placement> placed = own.computeIfAbsent(place, unused -> new ArrayList<>());
                each.forEach(p -> placed.add(p.moved(place, p.count())));
            }
        }
        return own;
    }

    private List<String> places(String text, Source source, Set<String> known) {
        if (known.contains(text)) {
            return List.of(text);
        }
        if (text.contains("..")) {
            Optional<MapPlaces> map = maps.stream()
                    .filter(each -> each.starts(text))
                    .findFirst()
                    .or(() -> maps.stream()
                            .filter(each -> each.grid().isPresent() && !names.isDoubted(Sort.SPACE))
                            .findFirst());
            if (map.isPresent()) {
                return map.get().expand(text, source);
            }
        }
        if (!names.isDoubted(Sort.SPACE) && !names.isDoubted(Sort.BOX)) {
            report.error(source, say("no space or box {0}", ProblemList.quote(text)) + report.suggest(text, known));
        }
        return List.of();
    }

    private Written kind(ScenarioDraft draft, String id) {
        return draft.kinds.getOrDefault(id, kinds.get(id));
    }

    /** A placement whose place is still to be filled in. */
    private Optional<Placement> placement(ScenarioDraft draft, Field item) {
        Field piece = item.written().isPresent() ? item : item.get("piece");
        String id = piece.text();
        if (!kinds.ids().contains(id)) {
            if (piece.isPresent() && !names.isDoubted(Sort.PIECE) && !names.isDoubted(Sort.CARD)) {
                report.error(
                        piece.valueSource(),
                        say("no piece or card {0}", ProblemList.quote(id)) + report.suggest(id, kinds.ids()));
            }
            return Optional.empty();
        }
        Written kind = kind(draft, id);
        List<String> faces = kind.kind().faces().stream().map(Face::id).toList();
        String face = names.resolve(
                        "face", item.get("face"), faces, kind.field().get("faces"))
                .orElse(null);
        Field named = item.get("owner");
        List<String> owners = kind.owners();
        String owner = named.written().orElse(owners.size() == 1 ? owners.get(0) : null);
        if (owner == null ? owners.isEmpty() : owners.contains(owner)) {
            return Optional.of(new Placement(
                    "", id, owner, item.get("count").integer(), face, poses.pose(item, id), item.valueSource()));
        }
        if (!kind.ownersCertain() || named.isDamaged()) {
            return Optional.empty();
        }
        if (owner == null) {
            report.error(
                    item.valueSource(),
                    say(
                            "say whose {0} this is, as in {piece: {1}, owner: {2}}",
                            ProblemList.quote(id), id, owners.get(0)));
        } else if (names.check(Sort.SEAT, owner, named.valueSource())) {
            report.error(
                    named.valueSource(),
                    say(
                            "{0} belongs to {1}",
                            ProblemList.quote(id), owners.isEmpty() ? say("nobody") : ProblemList.either(owners)));
        }
        return Optional.empty();
    }

    /** A shortage is told once, in the scenario whose placement or lowered count brings it about. */
    private void checkCounts(ScenarioDraft draft, Field file) {
        Set<String> ownFiles =
                file.layers().stream().map(layer -> layer.source().file()).collect(Collectors.toSet());
        Map<List<String>, List<Placement>> groups = new LinkedHashMap<>();
        draft.setup.values().stream()
                .flatMap(List::stream)
                .forEach(placed -> groups.computeIfAbsent(stock(placed), unused -> new ArrayList<>())
                        .add(placed));
        groups.forEach((key, group) -> {
            Written kind = kind(draft, key.get(0));
            Field count = kind.field().get("count");
            long wanted = group.stream().mapToLong(Placement::count).sum();
            if (wanted > kind.kind().count() && !count.isDamaged()) {
                Stream.concat(Stream.of(count.valueSource()), group.stream().map(Placement::source))
                        .filter(source -> ownFiles.contains(source.file()))
                        .reduce((earlier, later) -> later)
                        .ifPresent(source -> report.error(
                                source,
                                say(
                                        "the setup places {0} of {1}, but {2} has only {3}; place fewer or raise its count",
                                        wanted,
                                        ProblemList.quote(key.get(0)),
                                        key.get(1).isEmpty() ? say("the module") : key.get(1),
                                        kind.kind().count())));
            }
        });
    }
}
