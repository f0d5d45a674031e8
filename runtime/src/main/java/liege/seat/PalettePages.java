package liege.seat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import liege.engine.View;
import liege.model.Kind;
import liege.model.Roster;
import liege.model.Table;
import liege.table.PieceLook;

/** The pieces that can be brought into play on the free table: the module's pages, and one for each roster that they leave out. */
public final class PalettePages {
    /** In place of a page's index. */
    public static final int ALL = -1;

    private final ModuleDisplay kit;
    private final List<Table.Page> pages;
    private final Map<String, List<String>> owners = new HashMap<>();

    /**
     * One kind, for one owner.
     *
     * @param left how many wait in the supply: 0 if there is no end to them, and -1 if none is left
     */
    public record Entry(PieceLook look, String name, int left) {}

    public PalettePages(ModuleDisplay kit, View view) {
        this.kit = kit;
        pages = new ArrayList<>(kit.module().table().palette());
        Set<String> listed =
                pages.stream().flatMap(each -> each.kinds().stream()).collect(Collectors.toSet());
        Set<String> waiting =
                supply(view).keySet().stream().map(key -> key.get(0)).collect(Collectors.toSet());
        for (Roster roster : kit.module().rosters()) {
            roster.kinds().forEach(kind -> owners.put(kind.id(), roster.owners()));
            List<String> rest = roster.kinds().stream()
                    .map(Kind::id)
                    .filter(kind -> listed.isEmpty() || (!listed.contains(kind) && waiting.contains(kind)))
                    .toList();
            if (!rest.isEmpty()) {
                pages.add(new Table.Page(roster.id(), roster.name(), rest, false, roster.source()));
            }
        }
    }

    public List<String> names() {
        return pages.stream().map(page -> kit.names().text(page.name())).toList();
    }

    /** Those of a page whose names fit. */
    public List<Entry> entries(View view, int page, Predicate<String> fits) {
        Map<List<String>, Long> supply = supply(view);
        Map<PieceLook, Entry> entries = new LinkedHashMap<>();
        for (Table.Page shown : page < 0 || page >= pages.size() ? pages : List.of(pages.get(page))) {
            for (String kind : shown.kinds()) {
                List<String> seats = owners.getOrDefault(kind, List.of());
                String name =
                        kit.names().text(kit.pieces().kind(kind).map(Kind::name).orElse(kind));
                for (String owner : seats.isEmpty() ? List.of("") : seats) {
                    String text = seats.size() > 1 ? name + " (" + kit.names().seat(owner) + ")" : name;
                    PieceLook look = kit.pieces().front(kind, owner.isEmpty() ? null : owner);
                    int left = supply.getOrDefault(List.of(kind, owner), 0L).intValue();
                    if (fits.test(text)) {
                        entries.putIfAbsent(look, new Entry(look, text, shown.unlimited() ? 0 : left == 0 ? -1 : left));
                    }
                }
            }
        }
        return List.copyOf(entries.values());
    }

    /** How many wait in the supply, by kind and owner. */
    private static Map<List<String>, Long> supply(View view) {
        return view.places().stream()
                .filter(place -> place.role() == View.Role.SUPPLY)
                .flatMap(place -> place.pieces().stream())
                .collect(Collectors.groupingBy(
                        piece -> List.of(String.valueOf(piece.kind()), Objects.toString(piece.owner(), "")),
                        Collectors.counting()));
    }
}
