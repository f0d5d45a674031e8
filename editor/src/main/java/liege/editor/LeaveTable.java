package liege.editor;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import liege.model.Module;
import liege.model.Table;
import org.jspecify.annotations.Nullable;

/** Takes pieces, cards, a roster, a deck or a map that is being deleted off the free table's lists. */
record LeaveTable(String name, Module module, Thing.Sort sort, Set<String> ids) implements Edit {
    @Override
    public void write(Draft draft) {
        Set<String> kinds = new HashSet<>(sort == Thing.Sort.KIND ? ids : Set.of());
        List<KindSet> sets = KindSet.all(module)
                .filter(set -> sort == (set.isDeck() ? Thing.Sort.DECK : Thing.Sort.ROSTER)
                        && ids.contains(set.page().id()))
                .toList();
        sets.forEach(set -> set.kinds().forEach(kind -> kinds.add(kind.id())));
        Stream.concat(
                        module.table().traits().stream()
                                .filter(trait -> !sets.isEmpty()
                                        || trait.kinds().stream().anyMatch(kinds::contains))
                                .map(TableEntry::of),
                        TablePart.PALETTE.entries(module).stream())
                .map(entry -> new TableText(draft, entry))
                .forEach(text -> {
                    drop(text, Members.KINDS, kinds);
                    sets.forEach(set -> drop(text, Members.key(set), ids));
                });
        for (Table.Pile pile : module.table().decks()) {
            TableText text = new TableText(draft, TablePart.DECKS.entry(pile.deck(), pile.deck(), pile.source()));
            if (is(Thing.Sort.DECK, pile.deck())) {
                text.delete();
            } else if (is(Thing.Sort.DECK, pile.reshufflesInto())) {
                text.put(Setting.of("reshuffles-into", null));
            } else if (is(Thing.Sort.MAP, pile.map())) {
                Stream.of("map", "at", "discards-at").forEach(key -> text.put(Setting.of(key, null)));
            }
        }
        module.table().maps().stream()
                .filter(mat -> is(Thing.Sort.MAP, mat.map()))
                .forEach(
                        mat -> new TableText(draft, TablePart.MAPS.entry(mat.map(), mat.map(), mat.source())).delete());
    }

    private boolean is(Thing.Sort wanted, @Nullable String id) {
        return sort == wanted && id != null && ids.contains(id);
    }

    private static void drop(TableText text, String key, Set<String> gone) {
        text.setWords(
                key, text.words(key).stream().filter(id -> !gone.contains(id)).toList());
    }
}
