package liege.editor.freetable;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.model.Module;
import liege.model.Trait;

/**
 * Gives copies of pieces or cards the traits that list their originals.
 *
 * @param copies each copy's id, by that of its original
 */
public record ShareTraits(String name, Module module, Map<String, String> copies) implements Edit {
    @Override
    public void write(DraftFiles draft) {
        for (Trait trait : module.table().traits()) {
            TableText text = new TableText(draft, TableEntry.of(trait));
            List<String> listed = text.words(MemberChecklist.KINDS);
            Stream<String> added = listed.stream().map(copies::get).filter(Objects::nonNull);
            text.setWords(
                    MemberChecklist.KINDS, Stream.concat(listed.stream(), added).toList());
        }
    }
}
