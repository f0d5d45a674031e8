package liege.player.freetable;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.swing.JComboBox;
import liege.engine.View;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Roster;
import liege.model.Table;
import liege.player.board.GameDisplay;
import liege.table.PieceLook;
import liege.text.Words;

/** The pieces that can be brought into play, page by page. A search goes through all the pages. */
final class PiecePalette extends PieceList {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(PiecePalette.class);

    private final transient List<Table.Page> pages;
    private final transient Map<String, List<String>> owners = new HashMap<>();
    private final JComboBox<String> page;

    PiecePalette(FreeTableControls free) {
        super(free, "palette", WORDS.say("Palette"), 54);
        GameDisplay kit = free.kit;
        pages = pages(kit.module(), free.hand.view());
        kit.module()
                .rosters()
                .forEach(roster -> roster.kinds().forEach(kind -> owners.put(kind.id(), roster.owners())));
        page = new JComboBox<>(
                pages.stream().map(each -> kit.names().text(each.name())).toArray(String[]::new));
        page.setName("palette-page");
        page.setMaximumRowCount(24);
        page.getAccessibleContext().setAccessibleName(WORDS.say("Page"));
        page.addActionListener(event -> refresh());
        page.setVisible(pages.size() > 1);
        add(page, "wmin 0", 0);
    }

    /** The module's pages, and one for each roster that they leave out. */
    private static List<Table.Page> pages(Module module, View view) {
        List<Table.Page> pages = new ArrayList<>(module.table().palette());
        Set<String> listed =
                pages.stream().flatMap(each -> each.kinds().stream()).collect(Collectors.toSet());
        Set<String> waiting =
                supply(view).keySet().stream().map(key -> key.get(0)).collect(Collectors.toSet());
        for (Roster roster : module.rosters()) {
            List<String> rest = roster.kinds().stream()
                    .map(Kind::id)
                    .filter(kind -> listed.isEmpty() || (!listed.contains(kind) && waiting.contains(kind)))
                    .toList();
            if (!rest.isEmpty()) {
                pages.add(new Table.Page(roster.id(), roster.name(), rest, false, roster.source()));
            }
        }
        return pages;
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

    @Override
    List<Item> items(Predicate<String> fits, boolean searching) {
        GameDisplay kit = free.kit;
        Map<List<String>, Long> supply = supply(free.hand.view());
        Map<PieceLook, Item> items = new LinkedHashMap<>();
        for (Table.Page shown : searching || pages.isEmpty() ? pages : List.of(pages.get(page.getSelectedIndex()))) {
            for (String kind : shown.kinds()) {
                List<String> seats = owners.getOrDefault(kind, List.of());
                String name =
                        kit.names().text(kit.pieces().kind(kind).map(Kind::name).orElse(kind));
                for (String owner : seats.isEmpty() ? List.of("") : seats) {
                    String text = seats.size() > 1 ? name + " (" + kit.names().seat(owner) + ")" : name;
                    PieceLook look = kit.pieces().front(kind, owner.isEmpty() ? null : owner);
                    int left = supply.getOrDefault(List.of(kind, owner), 0L).intValue();
                    if (fits.test(text)) {
                        items.putIfAbsent(
                                look, new Item(look, null, text, shown.unlimited() ? 0 : left == 0 ? -1 : left));
                    }
                }
            }
        }
        return List.copyOf(items.values());
    }

    @Override
    String takes() {
        return "";
    }
}
