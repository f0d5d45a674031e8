package liege.editor;

import static liege.editor.Wording.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    public void write(Draft draft) {
        Layers file = new Layers(draft, map.source());
        for (Space space : spaces) {
            Point at = shifted(space);
            file.put(List.of("spaces", space.id()), Setting.of("at", List.of(at.x(), at.y())));
        }
    }

    @Override
    public Module preview(Module module) {
        return Revised.map(module, map.id(), this::moved);
    }

    GameMap moved(GameMap now) {
        Map<String, Space> moved = new HashMap<>();
        spaces.forEach(old ->
                moved.put(old.id(), Revised.space(old, old.name(), shifted(old), old.terrain(), old.fortress())));
        return Revised.spaces(now, now.spaces().stream().map(space -> moved.getOrDefault(space.id(), space)));
    }

    private Point shifted(Space space) {
        return new Point(tidy(space.at().x() + across), tidy(space.at().y() + down));
    }

    /** Without this, 0.1 and 5 would be written as their sum's seventeen digits. */
    private static double tidy(double coordinate) {
        return Math.rint(coordinate * 1e6) / 1e6;
    }
}
