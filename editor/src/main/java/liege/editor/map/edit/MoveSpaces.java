package liege.editor.map.edit;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.PointLists;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.model.Space;

/** Moves spaces by a distance. */
public record MoveSpaces(GameMap map, List<Space> spaces, double across, double down) implements Edit {
    /** A grid's cells stay where the grid puts them. */
    public static List<Space> movable(List<Space> spaces) {
        return spaces.stream().filter(space -> space.cell() == null).toList();
    }

    @Override
    public String name() {
        return spaces.size() == 1 ? say("Move {0}", spaces.get(0).name()) : say("Move {0} spaces", spaces.size());
    }

    @Override
    public int size() {
        return spaces.size();
    }

    @Override
    public void write(DraftFiles draft) {
        placing().write(draft);
    }

    @Override
    public Module preview(Module module) {
        return placing().preview(module);
    }

    private PlaceSpaces placing() {
        return PlaceSpaces.of(
                name(),
                map,
                spaces,
                space -> new Point(
                        PointLists.tidy(space.at().x() + across),
                        PointLists.tidy(space.at().y() + down)));
    }
}
