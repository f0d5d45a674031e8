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
import liege.model.Card;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Module;
import liege.model.PieceKind;
import liege.model.Source;
import liege.model.Value;

/** Adds a piece to a roster or a card to a deck. */
public record AddKind(KindSet set, String id, String title) implements Edit {
    @Override
    public String name() {
        return say("Add {0}", title);
    }

    @Override
    public void write(DraftFiles draft) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("name", title);
        entry.put("count", 1);
        new LayeredFile(draft, set.source()).own().set(List.of(set.key(), id), entry);
    }

    @Override
    public Module preview(Module module) {
        return RevisedRecords.kinds(module, set.page(), kinds -> Stream.concat(kinds, Stream.of(added())));
    }

    Kind added() {
        Source source = Source.of(LayeredFile.ownFile(set.source()));
        List<Face> faces = List.of(new Face("front", null, null, Map.of()));
        return set.isDeck()
                ? new Card(id, title, 1, faces, Map.of(), new Value.Items(List.of(), source), source)
                : new PieceKind(id, title, 1, faces, Map.of(), source);
    }
}
