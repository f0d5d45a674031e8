package liege.editor;

import static liege.editor.Wording.say;

import java.util.List;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.model.Space;

/** Moves spaces by a distance. */
record MoveSpaces(GameMap map, List<Space> spaces, double across, double down) implements Edit {
    /** A grid's cells stay where the grid puts them. */
    static List<Space> movable(List<Space> spaces) {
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
    public void write(Draft draft) {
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
                        Corners.tidy(space.at().x() + across),
                        Corners.tidy(space.at().y() + down)));
    }
}
