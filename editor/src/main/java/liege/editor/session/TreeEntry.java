package liege.editor.session;

import java.util.List;
import javax.swing.Icon;
import liege.editor.document.Page;
import liege.table.Translation;
import org.jspecify.annotations.Nullable;

/** A row of the module tree. A group has no page. */
public record TreeEntry(String label, Icon icon, @Nullable Page page, Selection selection, List<TreeEntry> children) {
    public TreeEntry(String label, Icon icon, Page page) {
        this(label, icon, page, Selection.NOTHING, List.of());
    }

    public TreeEntry in(Translation words) {
        return new TreeEntry(
                words.text(label),
                icon,
                page,
                selection,
                children.stream().map(child -> child.in(words)).toList());
    }

    @Override
    public String toString() {
        return label;
    }
}
