package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.event.KeyEvent;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import liege.editor.document.Page;
import liege.editor.map.edit.MoveSpaces;
import liege.editor.map.edit.PlaceSpaces;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Space;
import liege.ui.MenuCommand;
import liege.ui.Theme;
import liege.ui.Widgets;

/** What can be done on a map besides using a tool, for its menus, its keys and the command search. */
final class MapCommands {
    private final MapCanvas canvas;
    private final EditorSession session;
    private final List<List<MenuCommand>> groups;

    MapCommands(MapCanvas canvas) {
        this.canvas = canvas;
        this.session = canvas.session();
        MapClipboard clipboard = new MapClipboard(canvas);
        int menu = Theme.menuKey();
        groups = List.of(
                List.of(
                        new MenuCommand("map-cut", say("Cut"), clipboard::cut).key(KeyEvent.VK_X, menu),
                        new MenuCommand("map-copy", say("Copy"), clipboard::copy).key(KeyEvent.VK_C, menu),
                        new MenuCommand("map-paste", say("Paste"), clipboard::paste).key(KeyEvent.VK_V, menu),
                        new MenuCommand("map-duplicate", say("Duplicate"), clipboard::duplicate)
                                .key(KeyEvent.VK_D, menu)),
                List.of(
                        align("row", say("Line up in a row"), false, DoubleSummaryStatistics::getAverage),
                        align("column", say("Line up in a column"), true, DoubleSummaryStatistics::getAverage),
                        align("left", say("Align with the leftmost"), true, DoubleSummaryStatistics::getMin),
                        align("right", say("Align with the rightmost"), true, DoubleSummaryStatistics::getMax),
                        align("top", say("Align with the topmost"), false, DoubleSummaryStatistics::getMin),
                        align("bottom", say("Align with the lowest"), false, DoubleSummaryStatistics::getMax)),
                List.of(
                        spread("across", say("Space evenly across"), true),
                        spread("down", say("Space evenly down"), false),
                        new MenuCommand("snap-selection", say("Move to the snapping steps"), this::snap)),
                List.of(
                        new MenuCommand(
                                "select-connections",
                                say("Select the connections between them"),
                                () -> selectConnections(canvas)),
                        new MenuCommand("next-map", say("Next map"), () -> turn(1)).key(KeyEvent.VK_PAGE_DOWN, menu),
                        new MenuCommand("previous-map", say("Previous map"), () -> turn(-1))
                                .key(KeyEvent.VK_PAGE_UP, menu)));
        for (MenuCommand command : all()) {
            if (command.getValue(Action.ACCELERATOR_KEY) instanceof KeyStroke key) {
                Widgets.onKey(canvas, JComponent.WHEN_FOCUSED, key, command::run);
            }
        }
    }

    List<MenuCommand> all() {
        return groups.stream().flatMap(List::stream).toList();
    }

    JPopupMenu menu() {
        JPopupMenu menu = new JPopupMenu();
        for (List<MenuCommand> group : groups) {
            if (menu.getComponentCount() > 0) {
                menu.addSeparator();
            }
            group.forEach(command -> menu.add(command.item()));
        }
        return menu;
    }

    static void selectConnections(MapCanvas canvas) {
        Set<String> ids = canvas.session().selection().spaceIds();
        List<Selection.Link> links = canvas.map().connections().stream()
                .filter(way -> ids.contains(way.from()) && ids.contains(way.to()))
                .map(Selection.Link::new)
                .toList();
        if (!links.isEmpty()) {
            canvas.session().select(Selection.links(links));
        }
    }

    private void turn(int by) {
        List<String> ids = session.module().maps().stream().map(GameMap::id).toList();
        GameMap next = session.module()
                .maps()
                .get(Math.floorMod(ids.indexOf(canvas.map().id()) + by, ids.size()));
        session.reveal(new Page(Page.Sort.MAP, next.id()), Selection.NOTHING, next.source());
    }

    private MenuCommand align(String id, String title, boolean across, ToDoubleFunction<DoubleSummaryStatistics> line) {
        return new MenuCommand(
                "align-" + id,
                title,
                () -> arrange(title, 2, spaces -> {
                    double to = Math.round(line.applyAsDouble(
                            spaces.stream().mapToDouble(along(across)).summaryStatistics()));
                    return space -> with(space, across, to);
                }));
    }

    private MenuCommand spread(String id, String title, boolean across) {
        return new MenuCommand(
                "spread-" + id,
                title,
                () -> arrange(title, 3, spaces -> {
                    List<Space> sorted = spaces.stream()
                            .sorted(Comparator.comparingDouble(along(across)))
                            .toList();
                    double first = along(across).applyAsDouble(sorted.get(0));
                    double step =
                            (along(across).applyAsDouble(sorted.get(sorted.size() - 1)) - first) / (sorted.size() - 1);
                    Map<String, Integer> ranks = new HashMap<>();
                    sorted.forEach(space -> ranks.put(space.id(), ranks.size()));
                    return space -> with(space, across, Math.round(first + step * ranks.getOrDefault(space.id(), 0)));
                }));
    }

    private void snap() {
        double step = canvas.snap().step();
        if (step == 1) {
            session.refuse(say("Choose a step to snap to first, below the map."));
        } else {
            arrange(
                    say("Move to the snapping steps"),
                    1,
                    spaces -> space -> new Point(
                            Math.round(space.at().x() / step) * step,
                            Math.round(space.at().y() / step) * step));
        }
    }

    private void arrange(String title, int fewest, Function<List<Space>, Function<Space, Point>> plan) {
        List<Space> spaces = MoveSpaces.movable(canvas.selected());
        if (spaces.size() < fewest) {
            session.refuse(say("Select at least {0} spaces that are not cells of the grid.", fewest));
        } else {
            session.perform(PlaceSpaces.of(title, canvas.map(), spaces, plan.apply(spaces)));
        }
    }

    private static ToDoubleFunction<Space> along(boolean across) {
        return space -> across ? space.at().x() : space.at().y();
    }

    private static Point with(Space space, boolean across, double value) {
        return across ? new Point(value, space.at().y()) : new Point(space.at().x(), value);
    }
}
