package liege.editor.freetable;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.KindSet;
import liege.editor.document.NamedThing;
import liege.model.Module;
import liege.model.Table;
import org.jspecify.annotations.Nullable;

/** Takes pieces, cards, a roster, a deck or a map that is being deleted off the free table's lists. */
public record RemoveFromTable(String name, Module module, NamedThing.Sort sort, Set<String> ids) implements Edit {
    @Override
    public void write(DraftFiles draft) {
        Set<String> kinds = new HashSet<>(sort == NamedThing.Sort.KIND ? ids : Set.of());
        List<KindSet> sets = KindSet.all(module)
                .filter(set -> sort == (set.isDeck() ? NamedThing.Sort.DECK : NamedThing.Sort.ROSTER)
                        && ids.contains(set.page().id()))
                .toList();
        sets.forEach(set -> set.kinds().forEach(kind -> kinds.add(kind.id())));
        Stream.concat(
                        module.table().traits().stream()
                                .filter(trait -> !sets.isEmpty()
                                        || trait.kinds().stream().anyMatch(kinds::contains))
                                .map(TableEntry::of),
                        Stream.of(TablePart.PALETTE, TablePart.AREAS).flatMap(part -> part.entries(module).stream()))
                .map(entry -> new TableText(draft, entry))
                .forEach(text -> {
                    drop(text, MemberChecklist.KINDS, kinds);
                    sets.forEach(set -> drop(text, MemberChecklist.key(set), ids));
                });
        for (Table.Pile pile : module.table().decks()) {
            TableText text = new TableText(draft, TablePart.DECKS.entry(pile.deck(), pile.deck(), pile.source()));
            if (is(NamedThing.Sort.DECK, pile.deck())) {
                text.delete();
            } else if (is(NamedThing.Sort.DECK, pile.reshufflesInto())) {
                text.put(KeyChange.of("reshuffles-into", null));
            } else if (is(NamedThing.Sort.MAP, pile.map())) {
                Stream.of("map", "at", "discards-at").forEach(key -> text.put(KeyChange.of(key, null)));
            }
        }
        module.table().maps().stream()
                .filter(mat -> is(NamedThing.Sort.MAP, mat.map()))
                .forEach(
                        mat -> new TableText(draft, TablePart.MAPS.entry(mat.map(), mat.map(), mat.source())).delete());
    }

    private boolean is(NamedThing.Sort wanted, @Nullable String id) {
        return sort == wanted && id != null && ids.contains(id);
    }

    private static void drop(TableText text, String key, Set<String> gone) {
        text.setWords(
                key, text.words(key).stream().filter(id -> !gone.contains(id)).toList());
    }
}
