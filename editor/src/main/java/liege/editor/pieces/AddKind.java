package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KindSet;
import liege.editor.document.LayeredFile;
import liege.editor.document.RevisedRecords;
import liege.model.Attribute;
import liege.model.Card;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Module;
import liege.model.PieceKind;
import liege.model.Source;
import liege.model.Value;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** Adds a piece to a roster or a card to a deck. */
public record AddKind(KindSet set, String id, String title, Map<String, Object> attributes) implements Edit {
    /** What the shared packs know a unit by. */
    private static final String STRENGTH = "strength";

    /** A piece with no strength could not fight, so it gets some, unless its roster is one of leaders or markers. */
    public static AddKind of(Module module, KindSet set, String id, String title) {
        boolean units = !set.isDeck()
                && (set.kinds().isEmpty()
                        || set.kinds().stream()
                                .anyMatch(kind -> isPositive(
                                        kind.faces().get(0).attributes().get(STRENGTH))));
        Map<String, Object> attributes = new LinkedHashMap<>();
        for (Attribute attribute : units ? module.attributes() : List.<Attribute>of()) {
            if (attribute.subject() == Attribute.Subject.PIECES
                    && attribute.id().equals(STRENGTH)
                    && !isPositive(attribute.fallback())
                    && attribute.type() instanceof ValueType.Whole range
                    && range.max() > 0) {
                attributes.put(STRENGTH, Math.max(1, range.min()));
            }
        }
        return new AddKind(set, id, title, attributes);
    }

    private static boolean isPositive(@Nullable Object value) {
        return value instanceof Integer number && number > 0;
    }

    @Override
    public String name() {
        return say("Add {0}", title);
    }

    @Override
    public void write(DraftFiles draft) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("name", title);
        entry.put("count", 1);
        entry.putAll(attributes);
        new LayeredFile(draft, set.source()).own().set(List.of(set.key(), id), entry);
    }

    @Override
    public Module preview(Module module) {
        return RevisedRecords.kinds(module, set.page(), kinds -> Stream.concat(kinds, Stream.of(added())));
    }

    Kind added() {
        Source source = Source.of(LayeredFile.ownFile(set.source()));
        List<Face> faces = List.of(new Face("front", null, null, attributes));
        return set.isDeck()
                ? new Card(id, title, 1, faces, attributes, new Value.Items(List.of(), source), source)
                : new PieceKind(id, title, 1, faces, attributes, source);
    }
}
