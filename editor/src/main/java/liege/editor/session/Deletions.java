package liege.editor.session;

import liege.editor.document.Edit;
import liege.model.GameMap;
import liege.model.Kind;

/** Deletes on behalf of a page. What else names the thing may be on any other page, so no page can do it alone. */
public interface Deletions {
    void selection();

    void map(GameMap map);

    /** Deletes a face of one kind. What names it is listed only if no other kind has it. */
    void face(Edit edit, Kind kind, String face);
}
