package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KindSet;
import liege.editor.document.LayeredFile;
import liege.editor.document.NewIds;
import liege.editor.document.RevisedRecords;
import liege.editor.form.ValueCell;
import liege.editor.freetable.ShareTraits;
import liege.model.Card;
import liege.model.Kind;
import liege.model.Module;
import liege.model.PieceKind;
import liege.model.Source;

/**
 * Adds a copy of some pieces or cards, with their faces, events and traits.
 *
 * @param ids each copy's id, by that of its original
 */
public record DuplicateKinds(Module module, KindSet set, Map<String, String> ids) implements Edit {
    public static DuplicateKinds of(Module module, KindSet set, List<Kind> kinds) {
        Set<String> taken = module.kinds().stream().map(Kind::id).collect(Collectors.toCollection(HashSet::new));
        Map<String, String> ids = new LinkedHashMap<>();
        for (Kind kind : kinds) {
            String id = NewIds.from(kind.id(), "copy", taken.stream());
            taken.add(id);
            ids.put(kind.id(), id);
        }
        return new DuplicateKinds(module, set, ids);
    }

    @Override
    public String name() {
        return say("Duplicate");
    }

    @Override
    public int size() {
        return ids.size();
    }

    @Override
    public void write(DraftFiles draft) {
        LayeredFile file = new LayeredFile(draft, set.source());
        originals().forEach(kind -> {
            Map<Object, Object> entry = new LinkedHashMap<>(Map.of("name", ""));
            if (ValueCell.plain(file.merged(List.of(set.key(), kind.id()))) instanceof Map<?, ?> written) {
                entry.putAll(written);
            }
            entry.put("name", copyName(kind));
            file.own().set(List.of(set.key(), copyId(kind)), entry);
        });
        new ShareTraits(name(), module, ids).write(draft);
    }

    @Override
    public Module preview(Module now) {
        return RevisedRecords.kinds(
                now, set.page(), kinds -> Stream.concat(kinds, originals().map(this::copy)));
    }

    private Stream<Kind> originals() {
        return set.kinds().stream().filter(kind -> ids.containsKey(kind.id()));
    }

    private Kind copy(Kind kind) {
        Source source = Source.of(LayeredFile.ownFile(set.source()));
        return kind instanceof Card card
                ? new Card(
                        copyId(kind),
                        copyName(kind),
                        kind.count(),
                        kind.faces(),
                        kind.attributes(),
                        card.event(),
                        source)
                : new PieceKind(copyId(kind), copyName(kind), kind.count(), kind.faces(), kind.attributes(), source);
    }

    private String copyId(Kind kind) {
        return Objects.requireNonNull(ids.get(kind.id()));
    }

    private static String copyName(Kind kind) {
        return say("{0} (copy)", kind.name());
    }
}
